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
