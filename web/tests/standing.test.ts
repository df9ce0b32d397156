import { deepStrictEqual } from "node:assert";
import { test } from "node:test";
import type { TableSummary } from "../src/api/schema.ts";
import { forHome } from "../src/home/standing.ts";

const NOW = 100 * 24 * 60 * 60;

function shown(tables: Record<string, Partial<TableSummary>>): string[] {
  const usual = { game: "duel", status: "playing", people: [0, 1], yours: [0], acting: [0], due: null };
  const listed = Object.entries(tables).map(([id, table], at) => ({
    ...usual,
    id,
    updated: NOW - at,
    ...table,
  }));
  return forHome(listed as TableSummary[], (game) => game === "race", NOW).map(({ id }) => id);
}

test("tables that wait for you come first, the most pressing at the top", () => {
  const tables = {
    over: { status: "over" as const, acting: [] },
    theirs: { acting: [1] },
    race: { game: "race" },
    standIn: { people: [1] },
    solo: { people: [0] },
    untimed: {},
    later: { due: NOW + 900 },
    soon: { due: NOW + 60 },
  };
  deepStrictEqual(shown(tables), ["soon", "later", "untimed", "solo", "theirs", "race", "standIn", "over"]);
});

test("old solo games and results make room, and a waiting friend never does", () => {
  const solo = { people: [0] };
  const tables = { a: solo, b: solo, c: solo, d: solo, old: { status: "over" as const, updated: 0 } };
  deepStrictEqual(shown({ ...tables, friend: { updated: 0 } }), ["friend", "a", "b", "c"]);
});
