/** The opening cards and the tips. */
import { Desert, Figure, INK, type OpeningCard, type Tip, Token } from "../../kit.ts";
import { outlawLook } from "./cast.tsx";
import { PlayingCard, rankOf } from "./PlayingCard.tsx";
import { Scene } from "./scenes.tsx";
import { unopposed } from "./story.ts";
import type { View } from "./schema.ts";
import type { Happening, Move, Props } from "./types.ts";

function Race() {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={88} sun={0.45} />
      {[9, 10, 11, 12].map((space, at) => (
        <g key={space} transform={`translate(${4 + at * 27} 97)`}>
          <rect width="25" height="17" rx="3" fill="#fbf0d7" stroke={INK} />
          <text x="12.5" y="13" text-anchor="middle" font-size="11" font-weight="800" fill={INK}>
            {space}
          </text>
        </g>
      ))}
      <Figure look={outlawLook(1)} pose="walk" x={2} y={48} size={52} />
      <Figure look={outlawLook(0)} pose="walk" x={62} y={36} size={64} />
      <g transform="rotate(3 134 76)" font-family="var(--display)" text-anchor="middle" fill={INK}>
        <rect x="113" y="46" width="43" height="64" fill="#fbf0d7" stroke={INK} />
        <text x="134.5" y="59" font-size="10">MOST</text>
        <text x="134.5" y="69" font-size="8.5">WANTED</text>
        <text x="134.5" y="99" font-size="27" fill="#ad3a20">13</text>
      </g>
    </svg>
  );
}

function Pair({ cards, x, y, tilt }: { cards: string[]; x: number; y: number; tilt: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      {cards.map((card, at) => <PlayingCard key={at} card={card} width={34} x={at * 27} y={at * 2} />)}
    </g>
  );
}

function Robbery() {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={58} />
      <Scene tile={{ kind: "robbery", cards: 2 }} x={28} y={2} width={104} height={61} />
      <Pair cards={["K red", "K blue"]} x={6} y={68} tilt={-5} />
      <Pair cards={["9 green", "9 yellow"]} x={94} y={63} tilt={5} />
      <Token kind="purse" x={67} y={80} size={26} />
    </svg>
  );
}

function Errands() {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={56} />
      <Scene tile={{ kind: "church" }} x={-6} y={10} width={88} height={52} />
      <Scene tile={{ kind: "honest-labor" }} x={72} y={14} width={88} height={52} />
      <Scene tile={{ kind: "duel" }} x={34} y={64} width={92} height={54} />
    </svg>
  );
}

function Twist() {
  return (
    <svg viewBox="0 0 160 120">
      <rect width="160" height="120" fill="#74243a" />
      <Pair cards={["A blue", "A red"]} x={96} y={48} tilt={16} />
      <Token kind="burst" x={68} y={36} size={40} />
      <Pair cards={["6 green", "6 red"]} x={6} y={22} tilt={-8} />
      <Token kind="revolver" x={24} y={66} size={50} />
    </svg>
  );
}

export const opening: OpeningCard[] = [
  {
    title: "Be the most wanted",
    text:
      "Race to the poster at the end of the trail. You move by winning robberies with little poker hands.",
    Art: Race,
  },
  {
    title: "Rob, and risk your bail",
    text:
      "Anyone may join a robbery. The best hand scores. Losers pay the bail shown under their space, in bags, or fall back.",
    Art: Robbery,
  },
  {
    title: "Or get ready",
    text:
      "Labor earns bags for cards of one colour. Church or the Saloon brings new cards. A Duel or Shootout forces rivals to play.",
    Art: Errands,
  },
  {
    title: "Beware of the 6s",
    text:
      "Only matching ranks count: no straights or flushes. Aces are high, but all 6s double-cross all Aces!",
    Art: Twist,
  },
];

const offers = ({ actions }: Props, kind: Move["kind"]) => actions.find((move) => move.kind === kind);

const contests = (props: Props) =>
  props.view.phase === "commit" && !unopposed(props.view) && !!offers(props, "suggested");

function short({ view, seat }: Props): boolean {
  return seat !== null && view.outlaws[seat].bags < view.outlaws[seat].bail;
}

export const tips: Tip<View, Move, Happening>[] = [
  {
    id: "turn",
    text: "Each robbery shows the best cards you have for it. Hold a tile to read what it does.",
    rule: "MW-13",
    when: (props) => !!offers(props, "tile"),
  },
  {
    id: "call",
    text: "Join, and the best hand takes the points. Losers pay bail, but at the start bail is free.",
    rule: "MW-44",
    when: (props) => props.view.phase === "call" && !!offers(props, "in"),
  },
  {
    id: "last-call",
    text: "Now you see who is in. Everyone may change their mind, once.",
    rule: "MW-47",
    when: (props) => props.view.phase === "last-call" && !!offers(props, "in"),
  },
  {
    id: "commit",
    text: "The gold button plays your best hand, marked with stars. Or tap cards one by one.",
    rule: "MW-48",
    when: contests,
  },
  {
    id: "bail",
    text: "You have too few bags for your bail, so a loss would push you back. Labor earns bags.",
    rule: "MW-24",
    when: (props) => !!offers(props, "tile") && short(props),
  },
  {
    id: "sixes",
    text: "You could play nothing but 6s. If anyone shows nothing but Aces, you win.",
    rule: "MW-33",
    when: (props) =>
      contests(props) &&
      props.view.hand.filter((card) => rankOf(card) === "6").length >= props.view.action!.size,
  },
  {
    id: "discard",
    text: "Tap the cards that you want rid of. The gold button discards those marked ×.",
    rule: "MW-57",
    when: (props) => props.view.phase === "discard" && !!offers(props, "suggested"),
  },
  {
    id: "claim",
    text: "Catch a lie and you share the bags. Challenge the truth and you miss a turn.",
    rule: "MW-66",
    when: (props) => !!offers(props, "challenge"),
  },
];
