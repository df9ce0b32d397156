/** The opening cards, and the tips of a first game. */
import type { ComponentChildren } from "preact";
import { CardBack, Figure, INK, type OpeningCard, Portrait, type Tip, Token } from "../../kit.ts";
import { COLONEL, LEADER } from "./art/cast.tsx";
import { Country } from "./art/Country.tsx";
import { Landmark, type Place } from "./art/landmarks.tsx";
import { Grit, Rider } from "./art/pictures.tsx";
import { GANG, LAW } from "./reading.ts";
import type { View } from "./schema.ts";
import type { Happening, Move, Props } from "./types.ts";

function Chase() {
  return (
    <svg viewBox="0 0 160 120">
      <g transform="translate(96 74) scale(.6)">
        <Country place="train" />
        <Landmark place="train" />
      </g>
      <g transform="translate(66 68) scale(.7)">
        <Rider coat="#bd3226" horse="#38323c" />
      </g>
      <g transform="translate(0 72) scale(.64)">
        <Rider coat="#2f5c94" horse="#f0e2c0" />
      </g>
    </svg>
  );
}

function Turn() {
  return (
    <svg viewBox="0 0 160 120">
      <rect width="160" height="120" fill="#54301d" />
      <g transform="rotate(-6 50 60)">
        <rect x="14" y="14" width="68" height="92" rx="6" fill="#fbf0d7" stroke={INK} />
        <Portrait look={COLONEL} x={17} y={40} size={62} />
        <Token kind="badge" value={6} x={15} y={15} size={32} />
        <text x="76" y="36" text-anchor="end" font-size="18" font-weight="900" fill="#ad3a20">−2</text>
      </g>
      {[0, 1].map((card) => (
        <g key={card} transform={`rotate(${8 + card * 14} 110 100)`}>
          <CardBack x={92} y={34} width={38} colour="#24487a" />
        </g>
      ))}
    </svg>
  );
}

function Attack() {
  return (
    <svg viewBox="0 0 160 120">
      <g transform="translate(80 100) scale(.7)">
        <Country place="canyon" />
      </g>
      <Figure look={LEADER} pose="hit" x={12} y={40} size={76} />
      <Figure look={COLONEL} pose="shoot" facing="left" x={106} y={40} size={76} />
      <Token kind="burst" x={70} y={66} size={24} />
      <Token kind="coin" value={4} x={16} y={4} size={34} />
      <Token kind="badge" value={5} x={108} y={2} size={38} />
      <text x="80" y="32" text-anchor="middle" font-size="28" font-weight="900" fill={INK}>&lt;</text>
    </svg>
  );
}

function Postcard({ place, children }: { place: Place; children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 160 120">
      <g transform="translate(80 78) scale(.66)">
        <Country place={place} />
        <Landmark place={place} />
      </g>
      {children}
    </svg>
  );
}

const Tricks = () => (
  <Postcard place="train">
    <Grit x={14} y={78} size={38} />
    <Token kind="horseshoe" x={61} y={78} size={38} />
    <Token kind="dynamite" x={108} y={78} size={38} />
  </Postcard>
);

const Ambush = () => (
  <Postcard place="canyon">
    <CardBack x={104} y={52} width={42} colour="#6b2d6b" emblem="hidden" />
    <g transform="translate(4 72) scale(.64)">
      <Rider coat="#bd3226" horse="#38323c" />
    </g>
  </Postcard>
);

const Prison = () => (
  <Postcard place="prison">
    <Token kind="padlock" x={60} y={74} size={42} />
  </Postcard>
);

export const OPENING: OpeningCard[] = [
  {
    title: "The chase",
    text:
      "The Gang wins by living to the end of the trail on the map, or by reaching Mexico. The Law wins by shooting its leader, who falls last.",
    Art: Chase,
  },
  {
    title: "Play your guns",
    text:
      "Play any cards; −2 means discard two others. The Gang has three slots and the ground’s defence. Guns stay behind when the chase moves on.",
    Art: Turn,
  },
  {
    title: "Then the Law fires",
    text:
      "If its total is higher, a bandit on the posters is hit, lowest number first. If nobody dies, the border counts down by one.",
    Art: Attack,
  },
  {
    title: "Tricks of the trail",
    text:
      "A heart stops one hit. A horseshoe gun can follow the chase. Blockers fill the Gang’s slots. The Gang may derail the train, once.",
    Art: Tricks,
  },
  {
    title: "Ambushes",
    text:
      "The Law hides a card at each battlefield, marked ? on the map. It springs when the Gang arrives, and a few help the Gang.",
    Art: Ambush,
    when: ({ ambush, prison }) => !!(ambush || prison),
  },
  {
    title: "The prison",
    text:
      "The Gang may storm it to free one more bandit, at the price of a Wound. Either side may lay padlock cards there early, face down.",
    Art: Prison,
    when: ({ prison }) => !!prison,
  },
];

const offers = (wanted: Move["kind"]) => ({ actions }: Props) => actions.some(({ kind }) => kind === wanted);
const playing = offers("end");

export const TIPS: Tip<View, Move, Happening>[] = [
  {
    id: "gang",
    text:
      "You are the Gang. Tap a card to play it; hold it to read it. You have few slots, so make them count.",
    rule: "RV-23",
    when: (props) => props.seat === GANG && playing(props) && props.view.round === 1,
  },
  {
    id: "plan",
    text:
      "You are the Law. Hide one ambush at each battlefield. Some help the Gang: put those where they matter least.",
    rule: "AM-4",
    when: offers("ambush"),
  },
  {
    id: "law",
    text:
      "Tap a card to play it; hold it to read it. Leading by 1 hits as hard as leading by 10, so save the rest.",
    rule: "RV-35",
    when: (props) => props.seat === LAW && playing(props) && props.view.round === 1,
  },
  {
    id: "hit",
    text: "The lowest survival rating is hit first. A heart is True Grit, which stops one hit.",
    rule: "RV-37",
    when: ({ actions, view }) => actions.some(({ kind }) => kind === "bandit") && view.phase === "attack",
  },
  {
    id: "breakout",
    text: "In the prison every gun is free, but all are lost afterwards. Two passes in a row end the fight.",
    rule: "PR-31",
    when: (props) => playing(props) && props.view.phase === "breakout",
  },
  {
    id: "derail",
    text:
      "Once, you may derail the train: every card here is lost, and so is each bandit that you do not pay a card to save.",
    rule: "RV-42",
    when: offers("derail"),
  },
  {
    id: "last-turn",
    text: "This is the last turn here. Guns that you play now stay behind when the chase moves on.",
    rule: "RV-27",
    when: (props) => {
      const { box, marker } = props.view;
      return playing(props) && marker.field === 0 && marker.space === box.battlefields[0].spaces;
    },
  },
  {
    id: "border",
    text: "Nobody died, so the border lost a token. When it has none, the Gang wins.",
    rule: "RV-40",
    when: ({ events }) => events.slice(-3).some(({ rule }) => rule === "RV-40"),
  },
  {
    id: "lay",
    text: "A padlock card can be laid face down at the prison, for free. It counts only if the Gang goes in.",
    rule: "PR-7",
    when: offers("lay"),
  },
  {
    id: "shift",
    text: "A card with a horseshoe can follow the chase: pay to shift it one battlefield on.",
    rule: "RV-28",
    when: offers("shift"),
  },
  {
    id: "trail",
    text: "Tap a place on the map to look at it, or the posters to see who falls next.",
    when: (props) => playing(props) && props.view.marker.field === 1,
  },
];
