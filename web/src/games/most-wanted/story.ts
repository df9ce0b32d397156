/** What the events so far say about the action under way. */
import type { Deed, Happening, Props, Shown, View } from "./types.ts";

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
  return events.flatMap(({ kind, hands }) =>
    kind === "reveal" ? hands!.filter((hand) => hand.seat === seat) : []
  );
}

/** The latest word on who is best. */
export function verdictOf({ events }: Story): Happening | undefined {
  return events.findLast((event) => event.best);
}

/** The reader's hand. A scene holds only what is public, so during playback events carry it. */
export function handOf({ view, event, events }: Props): { hand: string[]; picked: number[] } {
  if (!event || event.kind === "claim") return view;
  return { hand: events.findLast(({ hand }) => hand)?.hand ?? view.hand, picked: [] };
}
