/** Questions that several parts of the board ask of the view. */
import { useMemo } from "preact/hooks";
import type { Character } from "./cast.ts";
import type { Face, Happening, Own, Props, TurnKind, View } from "./types.ts";

export function nameOf(view: View, bandit: number): Character {
  return view.bandits[bandit].name ?? "Marshal";
}

export function banditsOf(view: View, player: number): number[] {
  return view.bandits.flatMap((bandit, number) => bandit.player === player ? [number] : []);
}

export function isAutoma(view: View, player: number): boolean {
  return view.players[player].seat === null;
}

export function turnKind(view: View): TurnKind | undefined {
  return view.turn === null ? undefined : view.round.card?.turns[view.turn];
}

export function sameFace(one: Face, other: Face): boolean {
  return one.card === other.card && one.bandit === other.bandit;
}

function without(faces: Face[], gone: Face): Face[] {
  const place = faces.findIndex((face) => sameFace(gone, face));
  return place < 0 ? faces : faces.toSpliced(place, 1);
}

/** The players whose move it is, or whose move is being shown. */
export function playersAtWork({ view, event, seats }: Props): number[] {
  if (view.resolving !== null && view.pile[view.resolving]) return [view.pile[view.resolving].player];
  if (!event) return seats.filter(({ acting }) => acting).map(({ seat }) => seat);
  const player = event.kind === "play" ? event.player : event.seat;
  return typeof player === "number" ? [player] : [];
}

function afterEvent(own: Own, event: Happening, seat: number | null): Own {
  if (event.kind === "round") return { ...own, hand: [], chosen: [], face_down: [] };
  if (event.kind === "play" && event.seat === seat) {
    const face = { card: event.card!, bandit: event.bandit! };
    return {
      ...own,
      hand: without(own.hand, face),
      face_down: [...own.face_down, { ...face, index: event.index }],
    };
  }
  if (event.kind !== "rob" && event.kind !== "drop" && event.kind !== "snatch") return own;
  const { kind, bandit, value } = event;
  if (!value) return own;
  const victim = event.kind === "snatch" ? event.target : undefined;
  const [gainer, loser] = kind === "drop" ? [undefined, bandit] : [bandit, victim];
  const purses = own.purses.map(({ bandit, values }) => {
    if (bandit === loser) return { bandit, values: values.toSpliced(values.indexOf(value), 1) };
    return { bandit, values: bandit === gainer ? [...values, value] : values };
  });
  return { ...own, purses };
}

/** Scenes are public, so during playback the reader's own cards and purses follow the events instead. */
export function useOwn({ view, event, events, seat }: Props): Own | null {
  const told = useMemo(() => events.length - (event ? 1 : 0), [view.you]);
  if (!view.you || !event) return view.you;
  return events.slice(told).reduce((own, next) => afterEvent(own, next, seat), view.you);
}
