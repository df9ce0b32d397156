import type { TableAnswer } from "./schema.ts";

type Listed<E> = Pick<TableAnswer, "log" | "since"> & { events: E[] };

/**
 * All of a reader's events once an answer has come, or null if a message before it went missing.
 * Events that are held already stay the same objects, which is how playback tells that play goes on.
 */
export function mergeEvents<E>(held: Omit<Listed<E>, "since"> | null, answer: Listed<E>): E[] | null {
  const known = held?.events ?? [];
  if (answer.since > known.length) return null;
  return held?.log === answer.log
    ? [...known, ...answer.events.slice(known.length - answer.since)]
    : [...known.slice(0, answer.since), ...answer.events];
}

/** The keys that have changed since the version `patch`, with those of the view likewise. */
type Patch = Partial<TableAnswer> & Listed<TableAnswer["events"][0]> & { version: number; patch: number };

export type Update = TableAnswer | Patch;

/** The whole answer that an update stands for, or null if it patches another version than the one held. */
export function patched(held: TableAnswer | null, update: Update): TableAnswer | null {
  if (!("patch" in update)) return update;
  const { patch, view, ...changed } = update;
  if (held?.version !== patch) return null;
  return { ...held, ...changed, view: view ? { ...held.view, ...view } : null };
}
