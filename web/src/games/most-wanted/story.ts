/** What the events so far say about the action under way. */
import type { Deed, Shown, View } from "./schema.ts";
import type { Happening, Props } from "./types.ts";

/** The tiles, moves or events of those kinds. */
export function ofKind<T extends { kind: string }, K extends T["kind"]>(items: T[], ...kinds: K[]) {
  return items.filter((item): item is T & { kind: K } => kinds.some((kind) => kind === item.kind));
}

export interface Story {
  deed: Deed;
  events: Happening[];
}

/** The turn that holds that event. */
function turnAround(place: number, events: Happening[]): Happening[] {
  const turns = events.flatMap((event, at) => event.kind === "turn" ? [at] : []);
  return events.slice(turns.findLast((at) => at <= place), turns.find((at) => at > place));
}

/** The action under way, or else the last one. */
export function storyOf({ view, events }: Props): Story | null {
  const last = view.action ? events.length : events.findLastIndex((event) => event.scene?.action);
  const deed = view.action ?? events[last]?.scene?.action;
  return deed ? { deed, events: turnAround(last, events) } : null;
}

/** The last contest of an earlier turn. */
export function lastShowdown({ events }: Props): Story | null {
  const now = events.findLastIndex(({ kind }) => kind === "turn");
  const last = events.findLastIndex((event, at) =>
    at < now && event.kind === "reveal" && event.hands.length > 1
  );
  if (last < 0) return null;
  const deed = events.slice(0, last + 1).findLast((event) => event.scene?.action)!.scene!.action!;
  return { deed, events: turnAround(last, events) };
}

export const duelling = ({ tiles, action }: View) =>
  tiles.some(({ name, kind }) => name === action?.tile && kind === "duel");

export const unopposed = ({ phase, action }: View) => phase === "commit" && action?.entrants.length === 1;

/** What a seat has turned up: its hand, then each tie-break card. */
export function roundsOf(seat: number, { events }: Story): Shown[] {
  return ofKind(events, "reveal").flatMap(({ hands }) => hands.filter((hand) => hand.seat === seat));
}

/** Each word so far on who is best. */
export const verdictsOf = ({ events }: Story) => ofKind(events, "verdict", "tie", "double-cross", "dry");

/** The tiles that the event flips. */
export const flippedBy = (event: Happening | null) => event?.kind === "reshuffle" ? event.flipped : [];

/** The reader's hand. A scene holds only what is public, so during playback events carry it. */
export function handOf({ view, event, events }: Props): { hand: string[]; picked: number[] } {
  if (!event || event.kind === "claim") return view;
  const changes = ofKind(events, "deal", "reveal", "discard", "draw", "work", "expose", "refill");
  return { hand: changes.findLast(({ hand }) => hand)?.hand ?? view.hand, picked: [] };
}
