import { type BoardModule, classes, type SoundName, useCancel } from "../../kit.ts";
import { Face } from "./cast.tsx";
import { opening, tips } from "./coaching.tsx";
import { DoubleCross } from "./DoubleCross.tsx";
import { Felt } from "./Felt.tsx";
import { Hand, Secrets } from "./Hand.tsx";
import { Rivals } from "./Rivals.tsx";
import { flippedBy, ofKind } from "./story.ts";
import { Tiles } from "./Tiles.tsx";
import { Track } from "./Track.tsx";
import type { View } from "./schema.ts";
import type { Happening, Move, Props } from "./types.ts";
import "./board.css";
import "./felt.css";
import "./hand.css";
import "./phone.css";
import "./wide.css";

function Board(props: Props) {
  const { view, event, events, prompt, back } = props;
  // The shell cancels picks and targets. Before those, the tile itself is the half-made choice.
  const begun = ["aim", "discard", "work"].includes(view.phase) && view.action?.entrants.length === 1;
  useCancel(!!prompt && begun && !view.picked.length && back);
  const crossed = event?.kind === "double-cross";
  // A small phone has room for the tiles or the felt, not both.
  const busy = (view.action || view.phase === "over") && !flippedBy(event).length;
  return (
    <div class={classes("mw-board", !!busy && "busy", crossed && "crossed")}>
      <Track {...props} />
      <Rivals {...props} />
      <Tiles {...props} />
      <Felt {...props} />
      <Hand {...props} />
      {crossed && <DoubleCross key={events.length} event={event} view={view} />}
    </div>
  );
}

const MS: Partial<Record<Happening["kind"], number>> = {
  "deal": 0,
  "turn": 0,
  "refill": 0,
  "shown": 0,
  "opening-duel": 0,
  "choose": 600,
  "sheriff": 600,
  "draw": 700,
  "double-cross": 2800,
  "tie": 1400,
  "work": 1300,
  "expose": 2200,
  "dry": 1800,
  "end": 1600,
};
/** What the reader has just done needs no telling. */
const OWN_STEPS = ["choose", "declare", "fight", "claim", "discard"] as const;

function duration(event: Happening, _: View, seat: number | null): number {
  if (ofKind([event], ...OWN_STEPS).some((step) => step.seat === seat)) return 0;
  switch (event.kind) {
    case "reveal":
      return event.hands.length > 1 ? 600 + 330 * Math.min(event.hands.length, 5) : 600;
    case "verdict":
      return event.hands.length > 1 ? 1200 : 0;
    case "bail":
      return event.back ? 900 : event.bags ? 600 : 0;
    case "answers":
      return event.joined.length || event.left.length ? 800 : 400;
    case "discard":
      return event.cards.length ? 900 : 0;
    case "reshuffle":
      return event.flipped.length ? 1900 : 700;
    default:
      return MS[event.kind] ?? 900;
  }
}

const SOUNDS: Partial<Record<Happening["kind"], SoundName>> = {
  "reveal": "card",
  "draw": "card",
  "reshuffle": "card",
  "double-cross": "boom",
  "fight": "shot",
  "score": "step",
  "work": "coin",
  "expose": "coin",
};

export default {
  Board,
  ownNames: true,
  opening,
  tips,
  duration,
  Secrets,
  sound: (event) =>
    (event.kind === "bail" || event.kind === "pay") && event.back ? "punch" : SOUNDS[event.kind],
  avatar: (seat, view) => <Face seat={seat} view={view} />,
  isMain: (move) =>
    move.kind === "in" || move.kind === "suggested" || move.kind === "confirm" && move.cards.length > 0,
  // A full pick waits, so that its owner can still change a card.
  playsItself: () => false,
} satisfies BoardModule<View, Move, Happening>;
