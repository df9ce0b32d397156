import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import { mergeEvents } from "../src/api/merge.ts";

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
