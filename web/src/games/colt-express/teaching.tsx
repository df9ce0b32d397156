/** The opening cards, and the tips of a first game. */
import { Desert, INK, type OpeningCard, type Tip, Token } from "../../kit.ts";
import { CardPicture } from "./art/ActionCard.tsx";
import { Actor } from "./art/Actor.tsx";
import { Wagon, WAGON_AXLES, Wheels } from "./art/stock.tsx";
import type { Character } from "./cast.ts";
import { turnKind } from "./reading.ts";
import type { CardKind, Happening, Move, Props, View } from "./types.ts";

function Goal() {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={98} sun={0.5} />
      <Actor who="Tuco" stance="cheer" x={52} y={20} size={94} />
      <Token kind="purse" x={34} y={32} size={28} />
      <Token kind="gem" x={98} y={36} size={24} />
      <Token kind="strongbox" x={112} y={80} size={38} />
      <Token kind="purse" x={10} y={86} size={30} />
      <Token kind="gem" x={34} y={98} size={19} />
    </svg>
  );
}

const PLAN: [CardKind, Character][] = [["move", "Doc"], ["fire", "Django"], ["rob", "Cheyenne"]];

function Plan() {
  return (
    <svg viewBox="0 0 160 120">
      <rect width="160" height="120" fill="#54301d" />
      {PLAN.map(([card, who], place) => (
        <g
          key={card}
          transform={`translate(${6 + place * 48} ${place === 1 ? 18 : 26}) rotate(${place * 8 - 8} 26 34)`}
        >
          <rect x="-2" y="-2" width="56" height="74" rx="5" fill="#fbf0d7" stroke={INK} />
          <svg x="1" y="1" width="50" height="68" viewBox="0 0 100 112" preserveAspectRatio="xMidYMid slice">
            <CardPicture card={card} who={who} />
          </svg>
          <circle cx="26" cy="76" r="10" fill="#f6b93b" stroke={INK} />
          <text x="26" y="81" text-anchor="middle" font-size="14" font-weight="900" fill={INK}>
            {place + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}

function Mayhem() {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={104} />
      <g transform="translate(30 -20) scale(.54)">
        <g transform="translate(-198)">
          <Wagon number={1} last={false} />
        </g>
        <g transform="translate(198)">
          <Wagon number={3} last={false} />
        </g>
        <Wagon number={2} last={false} />
        <Wheels axles={WAGON_AXLES} />
        <Actor who="Belle" stance="punch" x={22} y={138} />
        <Token kind="burst" x={78} y={166} size={48} />
        <Actor who="Doc" stance="hit" left x={108} y={132} />
        <Token kind="gem" x={76} y={218} size={30} />
        <Actor who="Ghost" stance="shoot" x={-30} y={42} size={74} />
        <Token kind="burst" x={28} y={68} size={24} />
        <Actor who="Tuco" stance="hit" left x={150} y={42} size={74} />
      </g>
    </svg>
  );
}

function Duo({ left, right, shooting }: { left: Character; right: Character; shooting?: boolean }) {
  return (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} horizon={98} />
      <Actor who={left} stance={shooting ? "shoot" : "cheer"} x={8} y={24} size={90} />
      {shooting && <Token kind="burst" x={76} y={56} size={26} />}
      <Actor who={right} stance={shooting ? "hit" : "stand"} left x={98} y={24} size={90} />
    </svg>
  );
}

export const OPENING: OpeningCard[] = [
  {
    title: "Rob the train",
    text:
      "End the last round as the richest bandit. Grab purses, jewels and strongboxes, in the cars or on their roofs.",
    Art: Goal,
  },
  {
    title: "First, plan",
    text:
      "Take turns adding a card to a common pile, or draw instead. Nothing happens yet. The round card shows the turns: tunnels hide cards.",
    Art: Plan,
  },
  {
    title: "Then it all goes wrong",
    text:
      "The pile plays out in order. You aim each card when it comes up, wherever the punches and the Marshal have left you.",
    Art: Mayhem,
  },
  {
    title: "Mind the bullets",
    text:
      "Rivals and the Marshal shoot useless cards into your deck. The player who fires the most shots wins a prize.",
    Art: () => <Duo left="Marshal" right="Doc" shooting />,
    // One player against Belle has no such prize (BE-12), so beside her it is left to a tip.
    when: ({ belle }) => !belle,
  },
  {
    title: "Powers and events",
    text:
      "Each bandit has a power: tap a plate to read it. Most rounds end with an event, which the round card shows.",
    Art: () => <Duo left="Ghost" right="Cheyenne" />,
    when: ({ intro }) => !intro,
  },
  {
    title: "Beware of Belle",
    text:
      "The game runs Belle, who hunts jewels. If she ends richest, every player loses. Enough bullets cancel her next card.",
    Art: () => <Duo left="Django" right="Belle" shooting />,
    when: ({ belle }) => !!belle,
  },
];

const offers = (...kinds: Move["kind"][]) => ({ actions }: Props) =>
  actions.some(({ kind }) => kinds.includes(kind));
const planning = offers("draw");

/** The most pressing come first. */
export const TIPS: Tip<View, Move, Happening>[] = [
  {
    id: "cover",
    text: "After a Fire, your other bandit may add a card for free.",
    rule: "CE-86",
    when: ({ view, actions }) => view.phase === "covering" && actions.length > 0,
  },
  {
    id: "pick",
    text: "Pick the one card you must have. It acts for the bandit it shows.",
    rule: "CE-85",
    when: offers("pick"),
  },
  {
    id: "discard",
    text: "Tap a card to throw it away, and again to keep it. The rest stay for next round.",
    rule: "CE-93",
    when: offers("discard"),
  },
  {
    id: "plan",
    text: "Tap a card to plan it. Robbery takes loot where you stand. Hold any card to read it.",
    rule: "CE-20",
    when: offers("play"),
  },
  {
    id: "ghost",
    text: "Ghost may play his first card of a round face down.",
    rule: "CE-53",
    when: offers("hide"),
  },
  {
    id: "tunnel",
    text: "In a tunnel nobody sees your card: a good time for a surprise.",
    rule: "CE-24",
    when: (props) => planning(props) && turnKind(props.view) === "tunnel",
  },
  {
    id: "aim",
    text: "Your card is up. Tap a gold button, or something lit on the train.",
    rule: "CE-29",
    when: offers("move", "shoot", "punch", "rob", "marshal"),
  },
  {
    id: "marshal",
    text: "Meet the Marshal inside a car, and you take a bullet and flee to the roof.",
    rule: "CE-49",
    when: ({ event }) => event?.kind === "flee",
  },
  {
    id: "bullet",
    text: "Bullets clog your hand. Short of good cards? Draw instead of playing.",
    rule: "CE-21",
    when: (props) => planning(props) && props.view.you!.hand.some(({ card }) => card === "bullet"),
  },
  {
    id: "belle",
    text: "Belle hunts jewels. If she ends richest you all lose, so shoot her to cancel her cards.",
    rule: "BE-36",
    when: ({ event }) => !!event?.why && event.kind !== "play",
  },
  {
    id: "gunslinger",
    text: "The player who fires the most shots wins the Gunslinger prize.",
    rule: "CE-71",
    when: ({ view: { rules }, event }) => rules.belle && rules.gunslinger > 0 && event?.kind === "shot",
  },
  {
    id: "event",
    text: "This round ends with an event. Tap the round card to read it, and plan for it.",
    rule: "CE-60",
    when: (props) =>
      planning(props) && props.view.round.number > 1 && props.view.round.card?.event !== "none",
  },
];
