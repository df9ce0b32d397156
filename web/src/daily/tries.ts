/** Starting a daily deal, and finding how this device stands with it. */
import { api, type Pass } from "../api/calls.ts";
import type { Deal } from "../api/schema.ts";
import { places } from "../app/places.ts";
import { go } from "../app/router.tsx";
import { hostKey, isGuest } from "../app/server.ts";
import { playerName } from "../app/settings.ts";
import { askToKeep } from "../device/database.ts";
import { loadBoard } from "../games/registry.ts";
import { stored } from "../history/Page.tsx";
import { NAMELESS } from "../table/naming.ts";
import { firstTries, type Try } from "./calendar.ts";

export interface Standing {
  firsts: Map<string, Try>;
  /** The table of this date's game in progress. */
  open?: string;
  /** Null for a stranger at a public server. */
  pass: Pass | null;
}

const TABLES_TRIED = 50;

/** A seat at any of a public server's tables shows that its holder was invited. */
async function findPass(): Promise<Pass | null> {
  if (!isGuest()) return { secret: hostKey() };
  const seated = Object.entries(places.value).filter(([, { tokens }]) => tokens.length).slice(-TABLES_TRIED);
  const { tables } = seated.length ? await api.tables(seated.map(([id]) => id)) : { tables: [] };
  const found = seated.findLast(([id]) => tables.some((table) => table.id === id));
  return found ? { guest_at: found[0], secret: found[1].tokens[0] } : null;
}

export async function standing(date: string): Promise<Standing> {
  const tries = await stored((stores) => stores.getAll("tries"));
  const ids = tries.filter((one) => one.date === date && !one.end && places.value[one.id])
    .sort((a, b) => a.started - b.started).map(({ id }) => id);
  const { tables } = ids.length ? await api.tables(ids) : { tables: [] };
  const playing = tables.filter(({ round, status }) => round === 1 && status === "playing").map(({ id }) =>
    id
  );
  return { firsts: firstTries(tries), open: ids.find((id) => playing.includes(id)), pass: await findPass() };
}

/** Goes to the date's game in progress, which another tab may have begun, or else to a new one. */
export async function play({ date, game }: Deal, pass: Pass): Promise<void> {
  const { open } = await standing(date);
  if (open) return go(`/t/${open}`);
  // A real-time table starts counting down at once, so its board must be here first.
  await loadBoard(game);
  const started = Date.now();
  const { id, host_token, token } = await api.openDeal(date, playerName.value || NAMELESS, pass);
  // The try is noted before a card is seen.
  await stored((stores) => stores.put("tries", { id, format: 1, date, started, updated: started }));
  askToKeep();
  places.set({ ...places.value, [id]: { host: host_token ?? undefined, tokens: [token] } });
  go(`/t/${id}`);
}
