import { Card, classes, Icon, INK, seatStyle, Token } from "../../../kit.ts";
import { type Character, STYLES } from "../cast.ts";
import { CARD_TITLES } from "../lore.ts";
import type { CardKind } from "../types.ts";
import { Actor } from "./Actor.tsx";
import { CARD_ICONS } from "./glyphs.tsx";

const RAYS = Array.from({ length: 12 }, (_, ray) => {
  const at = (turn: number) =>
    `${Math.round(50 + 120 * Math.cos(turn))} ${Math.round(58 + 120 * Math.sin(turn))}`;
  return `M50 58L${at(ray * Math.PI / 6)}L${at((ray + 0.5) * Math.PI / 6)}z`;
}).join("");

const ARROW = { fill: "#ffc93c", stroke: INK, "stroke-width": 1.5, "stroke-linejoin": "round" } as const;

const PICTURES: Record<CardKind, (who: Character) => preact.JSX.Element> = {
  move: (who) => (
    <>
      <path d="M2 74l15-14v8h66v-8l15 14-15 14v-8H17v8z" {...ARROW} />
      <Actor who={who} stance="walk" x={22} y={16} size={92} />
    </>
  ),
  floor: (who) => (
    <>
      <path d={`M66 -4v120m22 0V-4${"m-22 16h22".repeat(7)}`} stroke={INK} stroke-width="7" fill="none" />
      <path d={`M66 -4v120m22 0V-4${"m-22 16h22".repeat(7)}`} stroke="#c8925a" stroke-width="4" fill="none" />
      <Actor who={who} stance="climb" x={16} y={14} size={90} />
    </>
  ),
  fire: (who) => (
    <>
      <Token kind="burst" x={70} y={46} size={32} />
      <Actor who={who} stance="shoot" x={3} y={18} size={90} />
    </>
  ),
  rob: (who) => (
    <>
      <Actor who={who} stance="grab" x={6} y={17} size={90} />
      <Token kind="purse" x={52} y={64} size={44} />
    </>
  ),
  punch: (who) => (
    <>
      <Token kind="burst" x={50} y={46} size={52} />
      <Actor who={who} stance="punch" x={7} y={17} size={90} />
    </>
  ),
  marshal: () => (
    <>
      <Token kind="badge" x={54} y={46} size={46} />
      <Actor who="Marshal" stance="walk" x={8} y={17} size={90} />
    </>
  ),
  charm: (who) => (
    <>
      <Actor who={who} stance="beckon" x={12} y={17} size={90} />
      <Icon name="heart" colour="#d92f6b" x={68} y={34} size={26} />
      <Icon name="heart" colour="#d92f6b" x={76} y={64} size={16} />
    </>
  ),
  theft: (who) => (
    <>
      <Actor who={who} stance="beckon" x={10} y={17} size={90} />
      <Token kind="gem" x={58} y={34} size={36} />
    </>
  ),
  bullet: () => (
    <>
      <path d="M72 24l-9-9m9 9l12-6m-12 6l9 12m-9-12l-13 6M24 90l-10 6m10-6l-7-11m7 11l8 11" stroke={INK} />
      <circle cx="72" cy="24" r="6" fill={INK} />
      <circle cx="24" cy="90" r="5" fill={INK} />
      <Token kind="bullet" x={18} y={26} size={66} />
    </>
  ),
};

/** A card's picture, 100 by 112. */
export function CardPicture({ card, who }: { card: CardKind; who: Character }) {
  return (
    <>
      <rect width="100" height="112" fill={card === "bullet" ? "#bdb4ac" : seatStyle(STYLES[who]).tint} />
      <path d={RAYS} fill="#fffaea" opacity=".5" />
      <path d="M0 100h100v12H0z" fill="#54301d" opacity=".3" />
      {PICTURES[card](who)}
    </>
  );
}

/** An action card, with its bandit caught in the act. Its width is CSS's `--card-width`. */
export function ActionCard({ card, who, class: name }: { card: CardKind; who: Character; class?: string }) {
  const colour = card === "bullet" ? "#5c5450" : seatStyle(STYLES[who]).colour;
  const title = card === "floor"
    ? (
      <>
        Floor <span class="ce-roomy">change</span>
      </>
    )
    : card === "rob"
    ? (
      <>
        Rob<span class="ce-ample">bery</span>
      </>
    )
    : CARD_TITLES[card];
  return (
    <Card title={title} colour={colour} class={classes("ce-card", name)}>
      <svg viewBox="0 0 100 112" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <CardPicture card={card} who={who} />
      </svg>
      <span class="ce-card-sign">
        <Icon name={CARD_ICONS[card]} size={14} />
      </span>
    </Card>
  );
}
