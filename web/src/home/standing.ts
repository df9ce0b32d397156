/** How each of a device's tables stands, and which of them the home page shows. */
import type { TableSummary } from "../api/schema.ts";

const TO_RESUME = 3;
const TO_RECALL = 2;
const RECALLED_SECONDS = 14 * 24 * 60 * 60;

/** In real time every seat is always deciding, so it is nobody's turn. */
type IsLive = (game: string) => boolean;

/** The people whose turn it is. */
export function awaited({ game, acting, people }: TableSummary, isLive: IsLive): number[] {
  return isLive(game) ? [] : acting.filter((seat) => people.includes(seat));
}

export function waitsForYou(table: TableSummary, isLive: IsLive): boolean {
  return awaited(table, isLive).some((seat) => table.yours.includes(seat));
}

const hasFriends = ({ people, yours }: TableSummary) => people.some((seat) => !yours.includes(seat));

/** First where friends wait for you, then where bots do, then the rest. Within each, the most pressing. */
export function inOrder(tables: TableSummary[], isLive: IsLive): TableSummary[] {
  const rank = (table: TableSummary) => !waitsForYou(table, isLive) ? 2 : hasFriends(table) ? 0 : 1;
  const due = (table: TableSummary) => rank(table) < 2 && table.due || Number.MAX_VALUE;
  return tables.toSorted((a, b) => rank(a) - rank(b) || due(a) - due(b) || b.updated - a.updated);
}

/** Every game in play with friends or a long clock, the latest few others, and the last to have ended. */
export function forHome(tables: TableSummary[], isLive: IsLive, now: number) {
  const open = inOrder(tables, isLive).filter(({ status }) => status === "playing" || status === "lobby");
  const matters = (table: TableSummary) =>
    table.status === "playing" && table.yours.length > 0 && (hasFriends(table) || table.due !== null) &&
    (waitsForYou(table, isLive) || now - table.updated < RECALLED_SECONDS);
  const latest = open.filter((table) => !matters(table)).toSorted((a, b) => b.updated - a.updated)
    .slice(0, TO_RESUME);
  const over = tables.filter(({ status, updated }) => status === "over" && now - updated < RECALLED_SECONDS);
  return [
    ...open.filter((table) => matters(table) || latest.includes(table)),
    ...over.toSorted((a, b) => b.updated - a.updated).slice(0, TO_RECALL),
  ];
}
