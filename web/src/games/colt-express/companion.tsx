/** The pictures of Belle's companion. */
import type { Art } from "../../companion/pictures.tsx";
import { Card, Icon, INK, Portrait, seatStyle } from "../../kit.ts";
import { CardPicture } from "./art/ActionCard.tsx";
import { TurnGlyph } from "./art/glyphs.tsx";
import { type Character, LOOKS, STYLES } from "./cast.ts";
import { CARD_TITLES } from "./lore.ts";
import type { CardKind, TurnKind } from "./types.ts";
import "./companion.css";

const PAPER = "#fffaea";

function BelleCard({ card }: { card: CardKind }) {
  return (
    <Card title={CARD_TITLES[card]} colour={seatStyle(STYLES.Belle).colour} class="ce-belles">
      <svg viewBox="0 0 100 112" preserveAspectRatio="xMidYMid slice">
        <CardPicture card={card} who="Belle" />
      </svg>
    </Card>
  );
}

function RoundCard({ name, turns, now }: { name: string; turns: TurnKind[]; now: number }) {
  return (
    <span class="ce-real-round day">
      <b>{name}</b>
      <span>
        {turns.map((turn, place) => (
          <i key={place} class={place + 1 === now ? "now" : undefined}>
            <TurnGlyph turn={turn} size={24} />
          </i>
        ))}
      </span>
    </span>
  );
}

/** The locomotive, and which way from it. */
function Way({ forward }: { forward: boolean }) {
  return (
    <svg viewBox="0 0 110 100">
      <g transform="translate(110 0) scale(-1 1)">
        <Icon name="train" colour={PAPER} x={68} y={58} size={38} />
        <path d="M6 70h27v18H6zM37 70h27v18H37zM33 83h40" fill={PAPER} stroke={PAPER} stroke-width="2" />
        <path
          d="M13 91h.1M26 91h.1M44 91h.1M57 91h.1"
          stroke={PAPER}
          stroke-width="7"
          stroke-linecap="round"
        />
      </g>
      <path
        d={forward ? "M14 32l28-22v13h52v18H42v13z" : "M96 32L68 10v13H16v18h52v13z"}
        fill="#ffc93c"
        stroke={INK}
        stroke-width="2.5"
        stroke-linejoin="round"
      />
    </svg>
  );
}

export default {
  card: BelleCard,
  round: RoundCard,
  way: Way,
  turn: ({ turn }: { turn: TurnKind }) => <TurnGlyph turn={turn} size={40} />,
  bandit: ({ name }: { name: Character }) => (
    <Portrait look={LOOKS[name]} backdrop={seatStyle(STYLES[name]).tint} />
  ),
} satisfies Art;
