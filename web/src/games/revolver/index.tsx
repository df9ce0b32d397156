import { type BoardModule, Portrait, type SoundName } from "../../kit.ts";
import { COLONEL, LEADER } from "./art/cast.tsx";
import { Board } from "./Board.tsx";
import { PlayCard } from "./cards.tsx";
import { OPENING, TIPS } from "./teaching.tsx";
import { GANG } from "./reading.ts";
import type { View } from "./schema.ts";
import type { Happening, Move } from "./types.ts";
import "./styles/board.css";
import "./styles/hand.css";
import "./styles/arena.css";
import "./styles/cards.css";
import "./styles/choices.css";
import "./styles/sideways.css";

/** Milliseconds for each kind of event. The others are only logged. */
const DURATIONS: Partial<Record<Happening["kind"], number>> = {
  ambushes: 1000,
  advance: 650,
  draw: 400,
  reshuffle: 1000,
  pay: 650,
  play: 1000,
  lay: 1000,
  shift: 1000,
  derail: 2200,
  ambush: 2300,
  effect: 1200,
  search: 1400,
  fizzle: 900,
  discard: 1200,
  power: 800,
  dent: 1200,
  destroy: 1200,
  grit: 1000,
  graze: 1200,
  death: 1400,
  marker: 1000,
  border: 750,
  attack: 950,
  gate: 900,
  skip: 1400,
  enter: 1800,
  breakout: 1500,
  pass: 700,
  reveal: 1300,
  showdown: 2400,
  clear: 1100,
  end: 2000,
};

const SOUNDS: Partial<Record<Happening["kind"], SoundName>> = {
  advance: "step",
  shift: "step",
  draw: "card",
  play: "card",
  lay: "card",
  reveal: "card",
  attack: "shot",
  death: "punch",
  graze: "punch",
  destroy: "boom",
  derail: "boom",
  border: "coin",
  ambush: "bell",
  enter: "bell",
};

function duration(event: Happening, view: View, reader: number | null): number {
  const { kind, seat } = event;
  if (kind === "draw" && view.prison?.step) return 1200;
  // A card's text takes time to read.
  const reading = kind === "play" && view.box.cards[event.card].text ? 500 : 0;
  if (seat === reader && ["pay", "play", "lay", "pass", "ambushes"].includes(kind)) return reading;
  return (DURATIONS[kind] ?? 0) + reading;
}

/** Ending the turn is the gold button only once the Law's attack will hit, or no card can be played. */
function isMain({ kind }: Move, { phase, fields, marker, hand, why_not }: View): boolean {
  if (kind !== "end") return kind === "confirm";
  const [gang, law] = fields[marker.field].totals;
  return (phase === "law" && law > gang) || hand!.every((card) => card in why_not);
}

function Secrets({ view: { box, hand, laid, plan } }: { view: View }) {
  const cards = (ids: string[]) => ids.map((id, at) => <PlayCard key={at} design={box.cards[id]} />);
  return (
    <div class="rv-secrets">
      {cards(hand ?? [])}
      {laid.length > 0 && <p>Face down at the prison:</p>}
      {cards(laid)}
      {plan && <p>Ambushes, along the trail: {plan.laid.map((id) => box.ambushes[id].name).join("; ")}</p>}
    </div>
  );
}

export default {
  Board,
  opening: OPENING,
  tips: TIPS,
  duration,
  sound: ({ kind }) => SOUNDS[kind],
  isMain,
  // A payment can be taken back until it is confirmed, so the player must be the one to confirm it.
  playsItself: ({ kind }) => kind !== "confirm",
  avatar: (seat) => <Portrait look={seat === GANG ? LEADER : COLONEL} />,
  Secrets,
} satisfies BoardModule<View, Move, Happening>;
