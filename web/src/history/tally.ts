/** What a list of finished games adds up to. Lists are oldest first. */
import type { Entry } from "../device/database.ts";

/** How a game ended for one seat. */
export interface Finish {
  seat: number;
  scores: number[];
  winners: number[];
  /** That is a loss, whatever the bot that played on made of the seat. */
  resigned?: boolean;
}

export interface Played extends Entry, Finish {
  format: 1;
  game: string;
  table: string;
  round: number;
  /** The id of its replay, by which a review finds it. */
  replay: string;
  /** Milliseconds since 1970. */
  finished: number;
  /** The level of all the other seats' bots, or `people`, `mixed` or `solo`. */
  rivals: string;
  /** Why it is counted apart, if it is: keys of `MARKS`. */
  marks: string[];
  daily: string | null;
  /** The verdict of its review, once there is one. */
  givenAway?: number;
}

export const MARKS: Record<string, string> = {
  undo: "Undo",
  hint: "Hint",
  "stand-in": "A bot stood in",
  practice: "Practice",
  pack: "Own pack",
  repeat: "Not the first try",
};

/** A trend is a mean over `WINDOW` games, and is drawn only from `FEWEST_FOR_TREND` on. */
export const WINDOW = 5, FEWEST_FOR_TREND = 10;
const WINS_TO_CLIMB = 3, LOSSES_TO_REST = 5;

export const won = ({ seat, winners, resigned }: Finish) => !resigned && winners.includes(seat);
export const scoreOf = ({ seat, scores }: Finish) => scores[seat];
export const counts = ({ marks }: Played) => !marks.length;
export const figure = (points: number) => points.toLocaleString("en").replace("-", "−");

/** A game without points gives its winner 1. */
export const hasPoints = ({ scores, winners, resigned }: Finish) =>
  !resigned && scores.some((score, seat) => score !== Number(winners.includes(seat)));

/** "Won", or the place. Whoever lost a tie-break stands behind the winner. */
export function placeOf(finish: Finish): string {
  const { scores, winners } = finish;
  if (finish.resigned) return "Resigned";
  if (won(finish)) return winners.length > 1 ? "Shared the win" : "Won";
  const ahead = scores.filter((score, seat) => winners.includes(seat) || score > scoreOf(finish)).length;
  if (scores.length < 3 || !winners.length) return "Lost";
  return `${ahead + 1}${["", "nd", "rd"][ahead] ?? "th"} of ${scores.length}`;
}

export function finishText(finish: Finish): string {
  return placeOf(finish) + (hasPoints(finish) ? `, scoring ${figure(scoreOf(finish))}` : "");
}

export function rivalsOf(others: { kind: string; bot: string | null }[]): string {
  if (others.some(({ kind }) => kind === "human")) return "people";
  const [level = "solo", another] = new Set(others.map(({ bot }) => bot!));
  return another ? "mixed" : level;
}

/** The games against one level at one player count. Only these can be compared. */
export interface LineUp {
  rivals: string;
  players: number;
  games: Played[];
}

/** In the order of the game's `levels`, and then all others. */
export function lineUps(games: Played[], levels: string[]): LineUp[] {
  const found = new Map<string, LineUp>();
  for (const game of games) {
    const { rivals, scores: { length: players } } = game, key = `${rivals} ${players}`;
    if (!found.has(key)) found.set(key, { rivals, players, games: [] });
    found.get(key)!.games.push(game);
  }
  const rank = ({ rivals }: LineUp) => levels.includes(rivals) ? levels.indexOf(rivals) : levels.length;
  return [...found.values()].sort((a, b) =>
    rank(a) - rank(b) || a.rivals.localeCompare(b.rivals) || a.players - b.players
  );
}

export function bestScores(games: Played[], most: number): Played[] {
  return games.filter((game) => counts(game) && hasPoints(game))
    .sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, most);
}

/** The mean of each `WINDOW` values in a row, or none if there are too few to mean anything. */
export function trend(values: number[]): number[] {
  if (values.length < FEWEST_FOR_TREND) return [];
  const mean = (from: number) => values.slice(from, from + WINDOW).reduce((a, b) => a + b) / WINDOW;
  return values.slice(WINDOW - 1).map((_, from) => mean(from));
}

const times = (count: number) => ["", "once", "twice", "three times"][count] ?? `${count} times`;

/** What to try next in one game, and the level to play it against. The weakest of `levels` is first. */
export function nextStep(games: Played[], levels: string[]): { text: string; level: string } {
  const against = (level: string) => games.filter((game) => counts(game) && game.rivals === level);
  const wins = levels.map((level) => against(level).filter(won).length);
  const passed = wins.findLastIndex((count) => count >= WINS_TO_CLIMB);
  // A win further up shows that the levels below need no proof.
  const rung = Math.max(passed + 1, wins.findLastIndex((count) => count > 0));
  const level = levels[rung] ?? levels[passed];
  if (rung === levels.length) {
    return { text: `You have beaten ${level} ${times(wins[passed])}: try a friend.`, level };
  }
  const lately = against(level).slice(-LOSSES_TO_REST);
  if (lately.length === LOSSES_TO_REST && !lately.some(won)) {
    return { text: `You have lost your last five against ${level}: review one, to see why.`, level };
  }
  if (wins[rung]) {
    const left = WINS_TO_CLIMB - wins[rung], then = levels[rung + 1];
    const aim = then ? `, then try ${then}` : "";
    return { text: `You have beaten ${level} ${times(wins[rung])}. Win ${left} more${aim}.`, level };
  }
  if (passed < 0) return { text: `Beat ${level} three times, with no hint or undo.`, level };
  return { text: `You have beaten ${levels[passed]} ${times(wins[passed])}: try ${level}.`, level };
}
