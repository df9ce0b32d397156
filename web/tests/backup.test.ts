import { deepStrictEqual } from "node:assert";
import { test } from "node:test";
import { merged } from "../src/device/merge.ts";

test("a backup's setting wins, and one that it lacks stays", () => {
  deepStrictEqual([merged("light", "dark"), merged(true, false), merged(2, null)], ["dark", false, 2]);
});

test("the seats of both are kept", () => {
  deepStrictEqual(
    merged({ a: { tokens: ["1", "2"] }, b: { tokens: ["3"] } }, { a: { host: "h", tokens: ["1"] }, c: {} }),
    { a: { host: "h", tokens: ["1", "2"] }, b: { tokens: ["3"] }, c: {} },
  );
});

test("a companion's game is taken whole, and never in place of one in progress", () => {
  const own = (playing: boolean) => ({ game: { save: "own", playing, ticks: [1] } });
  const given = { game: { save: "given", playing: true, ticks: [2] } };
  deepStrictEqual(merged(own(true), given), own(true));
  deepStrictEqual(merged(own(false), given), given);
});
