import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import { mergeEvents, patched } from "../src/api/merge.ts";
import type { TableAnswer } from "../src/api/schema.ts";

/** Merges lists in which each letter is an event. */
function merged(held: string, since: number, events: string, log = 0) {
  return mergeEvents({ log: 0, events: [...held] }, { log, since, events: [...events] })?.join("");
}

test("the first answer is taken whole", () => {
  deepStrictEqual(mergeEvents(null, { log: 3, since: 0, events: ["a", "b"] }), ["a", "b"]);
});

test("new events join on", () => strictEqual(merged("ab", 2, "cd"), "abcd"));

test("events that come twice count once", () => {
  strictEqual(merged("abc", 1, "bcd"), "abcd");
  strictEqual(merged("abc", 0, "ab"), "abc");
});

test("a repeated event stays the object that was held", () => {
  const first = { text: "a" };
  const answer = { log: 0, since: 0, events: [{ text: "a" }, { text: "b" }] };
  strictEqual(mergeEvents({ log: 0, events: [first] }, answer)?.[0], first);
});

test("an answer after a lost message is refused", () => {
  strictEqual(merged("ab", 3, "d"), undefined);
  strictEqual(mergeEvents(null, { log: 0, since: 1, events: ["b"] }), null);
});

test("an undo cuts the list, and a new game replaces it", () => {
  strictEqual(merged("abcd", 2, "", 1), "ab");
  strictEqual(merged("abcd", 2, "x", 1), "abx");
  strictEqual(merged("abcd", 0, "x", 1), "x");
});

const HELD = { version: 4, status: "playing", round: 1, view: { a: 1, b: 2 } } as unknown as TableAnswer;
const PATCH = { patch: 4, version: 5, round: 2, view: { b: null }, log: 0, since: 0, events: [] };

test("a patch replaces the keys that it has, in the view too", () => {
  const { version, status, round, view } = patched(HELD, PATCH)!;
  deepStrictEqual([version, status, round, view], [5, "playing", 2, { a: 1, b: null }]);
});

test("a patch to another version is not applied", () => {
  strictEqual(patched(HELD, { ...PATCH, patch: 3 }), null);
  strictEqual(patched(null, PATCH), null);
});
