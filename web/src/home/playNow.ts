/** What one tap starts: a game's gentlest form the first time, and the full game after that. */
import type { GameEntry, Setup, TableAnswer } from "../api/schema.ts";
import { usualBot } from "../app/server.ts";
import { kept } from "../ui/store.ts";

const GENTLEST_BOT = "easy";

/** The games that one tap has started on this device. */
export const tried = kept<string[]>("tried.1", []);

export function oneTap(game: GameEntry, first: boolean): Setup {
  const { players, options } = first ? game.first_game : game.play_now;
  const bots = Array(players - 1).fill(first ? GENTLEST_BOT : usualBot(game.id));
  return { game: game.id, options, seats: ["human", ...bots] };
}

/** Whether a table plays less of the game than one tap would now start. */
export function isFirstGame(game: GameEntry, { seats, options }: TableAnswer): boolean {
  const matches = (setup: Setup) =>
    Object.entries(setup.options!).every(([name, value]) => options[name] === value) &&
    setup.seats.length === seats.length;
  const first = oneTap(game, true);
  return matches(first) && !matches(oneTap(game, false)) &&
    seats.every(({ kind, bot }, seat) => (kind === "bot" ? bot : kind) === first.seats[seat]);
}
