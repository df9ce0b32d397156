import { type BoardModule, Portrait, type SoundName } from "../../kit.ts";
import { ActionCard } from "./art/ActionCard.tsx";
import { Board } from "./Board.tsx";
import { LOOKS, STYLES } from "./cast.ts";
import { money } from "./lore.ts";
import { banditsOf, nameOf } from "./reading.ts";
import { OPENING, TIPS } from "./teaching.tsx";
import type { Happening, Move, View } from "./types.ts";
import "./styles/scene.css";
import "./styles/train.css";
import "./styles/effects.css";
import "./styles/table.css";
import "./styles/cards.css";
import "./styles/flat.css";

/** Milliseconds for each kind of event. The others are only logged. */
const DURATIONS: Partial<Record<Happening["kind"], number>> = {
  pair: 600,
  board: 900,
  round: 1500,
  play: 600,
  draw: 600,
  discard: 700,
  pass: 500,
  stealin: 1200,
  card: 650,
  nothing: 900,
  move: 900,
  climb: 800,
  marshal: 950,
  shot: 1150,
  punch: 850,
  knock: 850,
  flee: 1300,
  volley: 1300,
  rob: 1050,
  drop: 850,
  snatch: 1100,
  charm: 1400,
  cancel: 1200,
  event: 2300,
  strongbox: 1100,
  ransom: 1100,
  end: 1700,
};

/** Time to read one of Belle's reasons. */
const REASON_MS = 1000;

const SOUNDS: Partial<Record<Happening["kind"], SoundName>> = {
  round: "whistle",
  end: "whistle",
  event: "bell",
  play: "card",
  draw: "card",
  card: "card",
  move: "step",
  climb: "step",
  marshal: "step",
  shot: "shot",
  flee: "shot",
  volley: "shot",
  punch: "punch",
  rob: "coin",
  snatch: "coin",
  ransom: "coin",
};

function duration(event: Happening, _view: View, reader: number | null): number {
  const { kind, why, seat } = event;
  if (event.kind === "turn") return event.turn === "standard" ? 0 : 1200;
  if (kind === "play" || kind === "draw") return seat === reader ? 300 : why ? 900 : DURATIONS[kind]!;
  return (DURATIONS[kind] ?? 0) + (why ? REASON_MS : 0);
}

const leader = (view: View, seat: number) => view.bandits[banditsOf(view, seat)[0]].name;

function Secrets({ view }: { view: View }) {
  const { hand, face_down: hidden, purses } = view.you!;
  return (
    <div class="ce-secrets">
      {hand.map(({ card, bandit }, place) => (
        <ActionCard
          key={place}
          card={card}
          who={nameOf(view, bandit)}
        />
      ))}
      {hidden.length > 0 && <p>Face down on the pile:</p>}
      {hidden.map(({ card, bandit, index }) => (
        <ActionCard key={`pile ${index}`} card={card} who={nameOf(view, bandit)} />
      ))}
      <p>Purses: {purses.flatMap(({ values }) => values).map(money).join(", ") || "none"}</p>
    </div>
  );
}

export default {
  Board,
  opening: OPENING,
  tips: TIPS,
  duration,
  sound: ({ kind }) => SOUNDS[kind],
  inBar: ({ kind }) => kind === "pass",
  isMain: (_action, { phase }) => phase === "discarding",
  seatStyle(seat, view) {
    const name = leader(view, seat);
    return name ? STYLES[name] : seat;
  },
  avatar(seat, view) {
    const name = leader(view, seat);
    return name ? <Portrait look={LOOKS[name]} /> : undefined;
  },
  automa: <Portrait look={LOOKS.Belle} />,
  Secrets,
} satisfies BoardModule<View, Move, Happening>;
