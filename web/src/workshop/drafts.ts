/** Reading and changing a draft. Nothing is changed in place. */
import type { Blank, PackMistake, Shelf } from "./schema.ts";

export type Table = Record<string, unknown>;
export type Path = (string | number)[];

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

export function tableAt(draft: Table, path: string[]): Table {
  return path.reduce((table, key) => isTable(table[key]) ? table[key] : {}, draft);
}

export const entriesOf = (draft: Table, shelf: string) =>
  listOf(draft[shelf]).map((entry) => isTable(entry) ? entry : {});

/** With `undefined`, the key is left out. */
export function put(table: Table, [key, ...rest]: string[], value: unknown): Table {
  const changed = { ...table, [key]: rest.length ? put(tableAt(table, [key]), rest, value) : value };
  if (changed[key] === undefined) delete changed[key];
  return changed;
}

/** Those of the fields that suit the entry as it stands. */
export function shownBlanks(blanks: Blank[], entry: Table): Blank[] {
  const now = (key: string) => entry[key] ?? blanks.find((blank) => blank.key === key)?.default;
  return blanks.filter(({ when = {} }) =>
    Object.entries(when).every(([key, values]) => values.some((value) => value === now(key)))
  );
}

/** The entry with one field changed. What no longer suits it goes `aside`, and returns when it does again. */
export function filled(
  blanks: Blank[],
  entry: Table,
  key: string,
  value: unknown,
  aside: Map<Blank, unknown>,
) {
  let changed = put(entry, [key], value);
  const before = shownBlanks(blanks, entry), after = shownBlanks(blanks, changed);
  for (const gone of before.filter((blank) => !after.includes(blank))) {
    aside.set(gone, entry[gone.key]);
    changed = put(changed, [gone.key], undefined);
  }
  for (const come of after.filter((blank) => !before.includes(blank))) {
    const marks = come.kind === "marks" &&
      listOf(entry[come.key]).filter((mark) => `${mark}` in come.choices!);
    const own = marks && marks.length ? marks : changed[come.key];
    changed = put(changed, [come.key], aside.get(come) ?? own);
  }
  return changed;
}

/** The mistakes at or below `path`, with their paths from there. */
export function within(mistakes: PackMistake[], ...path: Path): PackMistake[] {
  return mistakes.filter((mistake) => path.every((step, at) => mistake.path[at] === step))
    .map((mistake) => ({ ...mistake, path: mistake.path.slice(path.length) }));
}

/** What an entry goes by: its name, or else the choices that make it. */
export function titleOf(shelf: Shelf, entry: Table): string {
  const chosen = shelf.blanks.filter(({ kind, key }) => kind === "choice" && entry[key]);
  const words = chosen.map(({ key }) =>
    key in entry && chosen.length > 1 ? `${key}: ${entry[key]}` : entry[key]
  );
  const named = shelf.blanks.some(({ key }) => key === "name");
  return `${entry.name || entry.id || (!named && words.join(", ")) || `Unnamed ${shelf.one}`}`;
}

/** The rest of an entry that is not drawn, in a line. */
export function summaryOf(shelf: Shelf, entry: Table): string {
  const title = titleOf(shelf, entry);
  return shownBlanks(shelf.blanks, entry).flatMap(({ key, kind, label }) => {
    const value = entry[key];
    if (kind === "flag") return value ? label : [];
    const told = value === title || (kind === "choice" && !entry.name);
    return told || (value ?? "") === "" || kind === "list" ? [] : `${label}: ${value}`;
  }).join(" · ");
}

export const counted = (count: number, one: string) => `${count} ${one}${count === 1 ? "" : "s"}`;
