import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import { answered, isDue, type Progress } from "../src/puzzles/schedule.ts";

const DAY = 24 * 60 * 60 * 1000;

test("a puzzle comes back ever later, until it is solved three times in a row", () => {
  let puzzle: Progress = { solved: 0, due: 0 };
  for (const [day, next] of [[0, 3], [3, 17]]) {
    puzzle = answered(puzzle, true, day * DAY);
    deepStrictEqual([isDue(puzzle, (next - 1) * DAY), isDue(puzzle, next * DAY)], [false, true]);
  }
  puzzle = answered(puzzle, true, 17 * DAY);
  deepStrictEqual(puzzle, { solved: 3, due: null });
  strictEqual(isDue(puzzle, 1000 * DAY), false);
});

test("a wrong answer starts it over the next day, even once it is learnt", () => {
  const puzzle = answered({ solved: 3, due: null }, false, 0);
  deepStrictEqual([puzzle.solved, isDue(puzzle, DAY / 2), isDue(puzzle, DAY)], [0, false, true]);
});

test("a right answer before its time changes nothing", () => {
  deepStrictEqual(answered({ solved: 1, due: DAY }, true, 0), { solved: 1, due: DAY });
});
