import { deepStrictEqual, match, strictEqual } from "node:assert";
import { test } from "node:test";
import {
  bestScores,
  finishText,
  lineUps,
  nextStep as stepAmong,
  type Played,
  rivalsOf,
  trend,
} from "../src/history/tally.ts";

const LEVELS = ["easy", "medium", "hard"];
const nextStep = (games: Played[], levels = LEVELS) => stepAmong(games, levels);

/** A game for each letter: W is a win, and anything else a loss. */
function played(letters: string, rivals: string, more: Partial<Played> = {}): Played[] {
  return [...letters].map((letter) =>
    ({ seat: 0, scores: [5, 9], winners: [letter === "W" ? 0 : 1], rivals, marks: [], ...more }) as Played
  );
}

test("the next step climbs the levels", () => {
  const easy = played("WLWW", "easy");
  strictEqual(nextStep([]).level, "easy");
  strictEqual(nextStep(easy.slice(1)).text, "You have beaten easy twice. Win 1 more, then try medium.");
  deepStrictEqual(nextStep(easy), { text: "You have beaten easy three times: try medium.", level: "medium" });
  match(nextStep([...easy, ...played("LLLLL", "medium")]).text, /lost your last five against medium/);
  strictEqual(nextStep(played("W", "hard")).text, "You have beaten hard once. Win 2 more.");
  match(nextStep(played("WWW", "hard")).text, /try a friend/);
});

test("the levels and their order are the game's own", () => {
  const levels = [...LEVELS, "ace"], games = [...played("L", "ace"), ...played("WWW", "hard")];
  strictEqual(nextStep(games, levels).text, "You have beaten hard three times: try ace.");
  deepStrictEqual(lineUps(games, levels).map(({ rivals }) => rivals), ["hard", "ace"]);
});

test("a marked game earns no step and no best score", () => {
  const helped = played("WWW", "easy", { marks: ["hint"], scores: [99, 0] });
  strictEqual(nextStep(helped).level, "easy");
  const [low, high] = [7, 20].flatMap((score) => played("L", "easy", { scores: [score, 30] }));
  deepStrictEqual(bestScores([...helped, low, high], 3), [high, low]);
});

test("a game without points has no score", () => {
  const games = played("W", "easy", { scores: [1, 0] });
  deepStrictEqual([bestScores(games, 3), finishText(games[0])], [[], "Won"]);
});

test("a place counts those ahead, and a lost tie-break", () => {
  strictEqual(finishText({ seat: 2, scores: [9, 7, 7, 8], winners: [0] }), "3rd of 4, scoring 7");
  strictEqual(finishText({ seat: 1, scores: [9, 9, 2], winners: [0] }), "2nd of 3, scoring 9");
  strictEqual(finishText({ seat: 0, scores: [120], winners: [] }), "Lost, scoring 120");
});

test("a resigned game is lost, even if its bot went on to win", () => {
  const games = played("WWW", "easy", { resigned: true });
  deepStrictEqual([nextStep(games).level, bestScores(games, 3), finishText(games[0])], [
    "easy",
    [],
    "Resigned",
  ]);
});

test("games are grouped by level and player count", () => {
  const games = [
    ...played("W", "people"),
    ...played("WL", "hard"),
    ...played("W", "easy", { scores: [1, 2, 3] }),
    ...played("L", "easy"),
  ];
  deepStrictEqual(
    lineUps(games, LEVELS).map(({ rivals, players, games }) => `${rivals} ${players}: ${games.length}`),
    ["easy 2: 1", "easy 3: 1", "hard 2: 2", "people 2: 1"],
  );
  const bots = (...levels: string[]) => levels.map((bot) => ({ kind: "bot", bot }));
  deepStrictEqual(
    [bots(), bots("easy", "easy"), bots("easy", "hard"), [{ kind: "human", bot: "easy" }]].map(rivalsOf),
    ["solo", "easy", "mixed", "people"],
  );
});

test("nine games make no trend, and ten do", () => {
  const values = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  deepStrictEqual([trend(values.slice(1)), trend(values)], [[], [3, 4, 5, 6, 7, 8]]);
});
