/** The puzzles that this device keeps. Each holds its own position, so it outlives its table. */
import type { Mistake, Replay } from "../api/schema.ts";
import type { GameEvent } from "../board.ts";
import { askToKeep, database, type Entry, worded } from "../device/database.ts";
import { answered, type Progress } from "./schedule.ts";

const FORMAT = 1;

export interface Puzzle extends Entry, Progress, Pick<Replay, "game" | "options" | "seats"> {
  format: number;
  seat: number;
  view: object;
  /** The last that the seat had seen. */
  events: GameEvent[];
  mistake: Mistake;
}

export type Position = Pick<Puzzle, "view" | "events">;

const refuse = (fault: unknown) => Promise.reject(worded(fault));
const opened = () => database().catch(refuse);

/** Keeps those of a seat's mistakes that make puzzles, and says how many do. One that is kept already stays as it is. */
export async function keepPuzzles(
  { id: replay, game, options, seats }: Replay,
  seat: number,
  mistakes: Mistake[],
  positionAt: (move: number) => Position,
): Promise<number> {
  const clear = mistakes.filter(({ solutions }) => solutions.length);
  for (const mistake of clear) {
    const [id, now, store] = [`${replay}-${mistake.move}`, Date.now(), await opened()];
    if (await store.getKey("puzzles", id)) continue;
    const position = { game, options, seats, seat, mistake, ...positionAt(mistake.move) };
    await store.put("puzzles", { id, updated: now, format: FORMAT, solved: 0, due: now, ...position }).catch(
      refuse,
    );
    askToKeep();
  }
  return clear.length;
}

/** Those that have waited longest come first. One from a newer Sundown is left alone. */
export async function allPuzzles(): Promise<Puzzle[]> {
  const all = await (await opened()).getAll("puzzles");
  const due = ({ due }: Puzzle) => due ?? Number.MAX_SAFE_INTEGER;
  return all.filter(({ format }) => format === FORMAT).sort((a, b) => due(a) - due(b));
}

export async function dueCount(): Promise<number> {
  return (await opened()).countFromIndex("puzzles", "due", IDBKeyRange.upperBound(Date.now()));
}

export async function noteAnswer(puzzle: Puzzle, right: boolean): Promise<void> {
  const updated = Date.now();
  await (await opened()).put("puzzles", { ...puzzle, ...answered(puzzle, right, updated), updated }).catch(
    refuse,
  );
}

export async function dropPuzzle({ id }: Puzzle): Promise<void> {
  await (await opened()).delete("puzzles", id).catch(refuse);
}
