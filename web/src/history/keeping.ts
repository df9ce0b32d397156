/** Puts each game that this device finishes into its history, also one that ended while it was away. */
import { useLayoutEffect } from "preact/hooks";
import { api, tableApi } from "../api/calls.ts";
import type { Table } from "../api/connection.ts";
import { toast } from "../app/Toast.tsx";
import { firstTries, type Try } from "../daily/calendar.ts";
import { database } from "../device/database.ts";
import { reviewed } from "../replay/reviewed.ts";
import { kept } from "../ui/store.ts";
import { type Played, rivalsOf } from "./tally.ts";

/** What a record does not tell of a game: whose seat was this device's, and against whom. */
interface Sitting extends Pick<Played, "table" | "round" | "game" | "seat" | "rivals" | "marks" | "daily"> {
  since: number;
}

const MOST_ASKED = 200;

/** The games that this device has sat down to and not yet kept, by the id that each will have. */
const sittings = kept<Record<string, Sitting>>("sittings.1", {});

function drop(id: string): void {
  sittings.set(Object.fromEntries(Object.entries(sittings.value).filter(([key]) => key !== id)));
}

async function keep(id: string, finished = Date.now()): Promise<void> {
  const sitting = sittings.value[id], stores = await database();
  if (!sitting || await stores.getKey("games", id)) return drop(id);
  const { since, ...known } = sitting, { table, seat, daily } = known;
  const { record, replay, scores, winners, resigned, aids } = await tableApi(table).outcome(known.round);
  if (!scores.length) return drop(id); // It was abandoned.
  const finish = { seat, scores, winners, resigned: resigned.includes(seat) };
  const helps = Object.keys(aids).filter((aid) => aids[aid].includes(seat));
  const marks = [...known.marks, ...helps];
  const stamp = { format: 1, updated: Date.now() } as const;
  const tries: Try[] = daily ? await stores.getAll("tries") : [];
  const own = daily &&
    { id: table, date: daily, started: since, ...tries.find(({ id }) => id === table), ...stamp };
  if (own && firstTries([...tries, own]).get(own.date)!.id !== table) marks.push("repeat");
  const writing = stores.transaction(["games", "records", "tries"], "readwrite");
  await Promise.all([
    writing.objectStore("games").put({ id, ...known, ...finish, replay, marks, finished, ...stamp }),
    writing.objectStore("records").put({ id, text: record, ...stamp }),
    own &&
    writing.objectStore("tries").put({ ...own, end: { ...finish, helped: helps.length > 0 } }),
    writing.done,
  ]);
  drop(id);
}

/** Keeps the games that have ended since. What fails now is tried again the next time. */
export async function catchUp(): Promise<void> {
  const waiting = Object.entries(sittings.value).slice(-MOST_ASKED);
  if (!waiting.length) return;
  const listed = await api.tables(waiting.map(([, { table }]) => table)).catch(() => null);
  for (const [id, { table, round }] of listed ? waiting : []) {
    const now = listed!.tables.find(({ id }) => id === table);
    if (!now) drop(id);
    else if (now.round > round || now.status === "over") await keep(id, now.updated * 1000).catch(() => null);
  }
}

/** A review's verdict joins the game that it was of. */
async function keepVerdict(replay: string, seat: number, givenAway: number): Promise<void> {
  const stores = await database();
  for (const game of await stores.getAllFromIndex("games", "replay", replay)) {
    if (game.seat === seat) await stores.put("games", { ...game, givenAway, updated: Date.now() });
  }
}

reviewed.watch(() => {
  const { replay, seat, report: { verdict } } = reviewed.value!;
  if (verdict) keepVerdict(replay.id, seat, verdict.given_away).catch(() => null);
});

export function useHistory(table: Table): void {
  useLayoutEffect(() => {
    const { seat, seats, round, game, daily } = table, id = `${table.id}/${round}`;
    // On a shared device the history is its owner's.
    if (seat !== null && !(sittings.value[id] && seats[seat].shared)) {
      const rivals = rivalsOf(seats.filter((other) => other.seat !== seat));
      const marks = [...table.practice ? ["practice"] : [], ...table.custom_pack ? ["pack"] : []];
      const since = sittings.value[id]?.since ?? Date.now();
      sittings.set({
        ...sittings.value,
        [id]: { table: table.id, round, game, seat, rivals, marks, daily, since },
      });
    }
    if (!table.result || !sittings.value[id]) return;
    keep(id).catch((fault) => {
      if (fault instanceof DOMException) toast("This browser would not store the game in your history.");
    });
  }, [table.id, table.round, table.seat, !table.result]);
}
