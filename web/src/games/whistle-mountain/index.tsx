import { type BoardModule, Portrait, type SoundName } from "../../kit.ts";
import { Board } from "./Board.tsx";
import { CREWS, GANG } from "./cast.ts";
import { Shelf } from "./Markets.tsx";
import { OPENING, TIPS } from "./teaching.tsx";
import type { View } from "./schema.ts";
import type { Happening, Move } from "./types.ts";
import "./styles/table.css";
import "./styles/tray.css";
import "./styles/canyon.css";
import "./styles/tiles.css";

/** Milliseconds for each kind of event. The others are only logged. */
const DURATIONS: Record<string, number> = {
  ability: 900,
  take: 600,
  dock: 700,
  land: 800,
  gain: 700,
  score: 700,
  fire: 900,
  effect: 1000,
  discard: 900,
  buy: 1000,
  draw: 600,
  card: 1100,
  cash: 1100,
  forge: 700,
  scaffold: 900,
  machine: 1200,
  post: 900,
  promote: 1100,
  climb: 700,
  award: 1200,
  flood: 2200,
  dunk: 1100,
  toll: 900,
  copy: 1000,
  spill: 1000,
  roll: 700,
  skip: 1300,
  scrap: 1000,
  rotate: 900,
  rob: 600,
  "last-turns": 2000,
  end: 1500,
};

/** The reader's own choices, which need no showing. */
const CHOSEN = ["ability", "take", "dock", "buy", "card", "cash", "copy", "toll"];
/** Time to read one of the Outlaws' reasons. */
const REASON_MS = 1000;

const SOUNDS: Record<string, SoundName> = {
  gain: "coin",
  buy: "coin",
  draw: "card",
  card: "card",
  scaffold: "tap",
  machine: "punch",
  post: "step",
  promote: "bell",
  flood: "splash",
  dunk: "splash",
  roll: "step",
  rob: "shot",
  "last-turns": "whistle",
};

function duration({ kind, seat, why }: Happening, _view: View, reader: number | null): number {
  const ms = DURATIONS[kind] ?? 0;
  if (kind === "rob") return ms + REASON_MS;
  if (seat !== reader || kind === "spill" || kind === "award") return ms + (why ? REASON_MS : 0);
  return CHOSEN.includes(kind) ? 0 : ms * 0.6;
}

function Secrets({ view }: { view: View }) {
  return view.hand.length ? <Shelf view={view} labels={view.hand} /> : <p>No cards in hand.</p>;
}

export default {
  Board,
  ownNames: true,
  opening: OPENING,
  tips: TIPS,
  duration,
  sound: ({ kind }) => SOUNDS[kind],
  inBar: ({ kind }) => ["done", "accept", "trust"].includes(kind),
  isMain: ({ kind }, { step }) => kind === "accept" || (kind === "done" && step?.kind === "turn"),
  // An only place may still be a bad one, so it waits to be confirmed or taken back.
  playsItself: ({ kind }) => kind !== "spot" && kind !== "dock",
  seatStyle: (seat) => CREWS[seat].style,
  avatar: (seat) => <Portrait look={CREWS[seat].look} />,
  automa: <Portrait look={GANG.look} />,
  Secrets,
} satisfies BoardModule<View, Move, Happening>;
