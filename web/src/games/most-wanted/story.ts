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

/** The action under way, or else the last one. */
export function storyOf({ view, events }: Props): Story | null {
  const last = view.action ? events.length : events.findLastIndex((event) => event.scene?.action);
  const deed = view.action ?? events[last]?.scene?.action;
  if (!deed) return null;
  const turns = events.flatMap((event, at) => event.kind === "turn" ? [at] : []);
  return { deed, events: events.slice(turns.findLast((at) => at <= last), turns.find((at) => at > last)) };
}

export const duelling = ({ tiles, action }: View) =>
  tiles.some(({ name, kind }) => name === action?.tile && kind === "duel");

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
