/** The opening cards and the tips. */
import { Icon, type OpeningCard, type Tip } from "../../kit.ts";
import { Back, BLUE, CardFace, Hand, RED, YELLOW } from "./cards.tsx";
import { Star } from "./Centre.tsx";
import type { Event, View } from "./schema.ts";
import type { Bounty, Move, Outlaw } from "./types.ts";

const OUTLAW: Outlaw = { kind: "outlaw", hat: RED, scarf: BLUE, armed: false, look: 0 };
const ARMED: Outlaw = { kind: "outlaw", hat: RED, scarf: YELLOW, armed: true, look: 1 };
const RED_HAT: Bounty = { kind: "bounty", item: "hat", colour: RED, reward: 3000 };
const GUN: Bounty = { kind: "bounty", item: "gun", colour: null, reward: 5000 };

function Mark({ x, y, good }: { x: number; y: number; good: boolean }) {
  return (
    <>
      <circle cx={x} cy={y} r="10" fill={good ? "#2c6330" : "#a82020"} stroke="#fff6dd" stroke-width="1.5" />
      <Icon name={good ? "check" : "close"} x={x - 7} y={y - 7} size={14} colour="#fff" />
    </>
  );
}

export const opening: [OpeningCard, OpeningCard, OpeningCard] = [
  {
    title: "Spot the match",
    text:
      "A Bounty wants an Outlaw with the very hat or scarf that it shows. Arrest the pair to win both cards. Most points wins.",
    Art: () => (
      <svg viewBox="0 0 160 120" aria-hidden="true">
        <CardFace face={RED_HAT} x={6} y={13} width={67} />
        <CardFace face={OUTLAW} x={87} y={13} width={67} />
        <Mark x={80} y={60} good />
      </svg>
    ),
  },
  {
    title: "Remember, then hit",
    text:
      "Each card shows for a moment, then is covered. When any two top cards match, hit the badge first, then tap those two piles.",
    Art: () => (
      <svg viewBox="0 0 160 120" aria-hidden="true">
        <Back x={6} y={4} width={44} />
        <Hand cuff="#7a3d9c" x={6} y={4} width={44} />
        <CardFace face={OUTLAW} x={58} y={4} width={44} />
        <Back x={110} y={4} width={44} />
        <Hand cuff="#35742f" x={110} y={4} width={44} />
        <g transform="translate(49 62) scale(.62)">
          <Star word="FREEZE!" />
        </g>
      </svg>
    ),
  },
  {
    title: "Mind the gun",
    text:
      "Only a gun Bounty catches an armed Outlaw. A wrong arrest costs a Fame token, worth 2 points, and the next good one takes it.",
    Art: () => (
      <svg viewBox="0 0 160 120" aria-hidden="true">
        <CardFace face={RED_HAT} x={1} y={28} width={46} />
        <CardFace face={GUN} x={113} y={28} width={46} />
        <CardFace face={ARMED} x={53} y={22} width={54} />
        <Mark x={46} y={96} good={false} />
        <Mark x={114} y={96} good />
      </svg>
    ),
  },
];

// A tip outlasts a card, so none may depend on a face.
export const tips: Tip<View, Move, Event>[] = [
  {
    id: "watch",
    text: "Cards flip by themselves. Remember the top one of each pile.",
    rule: "MO-21",
    when: ({ view }) => view.serial <= 2,
  },
  {
    id: "chain",
    text: "An arrest uncovers the cards beneath. They count again.",
    rule: "MO-41",
    when: ({ view }) => view.phase === "chain" && view.named.some((seat) => view.seats[seat].pile > 0),
  },
  {
    id: "pot",
    text: "The next good arrest also wins the Fame in the pot.",
    rule: "MO-37",
    when: ({ view }) => view.phase === "retry" && view.pot > 0,
  },
  {
    id: "broke",
    text: "You have no Fame left. Fail again and you sit out some cards.",
    rule: "MO-44",
    when: ({ view, seat }) => seat !== null && view.phase === "retry" && view.seats[seat].fame === 0,
  },
];
