/** The pictures of the Outlaws' companion. */
import "./companion.css";
import type { Art } from "../../companion/pictures.tsx";
import { INK } from "../../kit.ts";
import { Glyph, type GlyphName } from "./art/glyphs.tsx";
import { Airship, CELL, extent, Scaffold } from "./art/pieces.tsx";
import { SHAPES } from "./art/Vista.tsx";
import { GANG, SHIPS } from "./cast.ts";

const PAPER = "#fbf0d7";
const MACHINES: Record<string, number> = { small: 26, medium: 33, large: 40 };

const centred = (width: number, height: number, scale: number) =>
  `scale(${scale}) translate(${-width * CELL / 2} ${-height * CELL / 2})`;

/** One action of a card, around its own middle. */
function Order({ action, piece }: { action: string; piece: string }) {
  if (action === "airship") {
    const length = SHIPS.indexOf(piece) + 1;
    return (
      <g transform={centred(length, 1, 0.72)}>
        <Airship livery={GANG} length={length} />
      </g>
    );
  }
  if (action === "scaffold") {
    const shape = SHAPES[piece as keyof typeof SHAPES];
    const [width, height] = extent(shape);
    return (
      <g transform={centred(width, height, 0.9 / height)}>
        <Scaffold shape={shape} icons="...." />
      </g>
    );
  }
  const size = MACHINES[piece] ?? 36;
  return <Glyph name={action as GlyphName} size={size} x={-size / 2} y={-size / 2} />;
}

interface OutlawCard {
  orders: { action: string; piece: string; name: string; guess: boolean }[];
  /** The action being carried out, from 1. */
  now: number;
  /** The rolls that pick it. */
  faces: string;
}

function Card({ orders, now, faces }: OutlawCard) {
  return (
    <svg
      viewBox={faces ? "0 -18 110 150" : "0 0 110 132"}
      stroke-linejoin="round"
      font-weight="800"
      text-anchor="middle"
    >
      {faces && (
        <>
          <rect x="30" y="-17" width="50" height="24" rx="6" fill={INK} />
          <text x="55" y="-3" font-size="14" fill={PAPER}>{faces}</text>
        </>
      )}
      <rect x="1" y="1" width="108" height="130" rx="8" fill="#74243a" stroke={INK} stroke-width="2" />
      {orders.map(({ action, piece, name, guess }, half) => (
        <g
          key={half}
          transform={`translate(55 ${27 + half * 63})`}
          opacity={now && now !== half + 1 ? 0.55 : 1}
        >
          <rect x="-51" y="-23" width="102" height="61" rx="5" fill={now === half + 1 ? "#ffe08a" : PAPER} />
          <Order action={action} piece={piece} />
          <text y="32" font-size={name.length > 12 ? 11.5 : 13} fill={INK}>{name}</text>
          {guess && <text x="41" y="-5" font-size="18" fill="#9f3018">?</text>}
        </g>
      ))}
    </svg>
  );
}

export default {
  outlaws: Card,
  sign: ({ sign }: { sign: GlyphName }) => <Glyph name={sign} />,
} satisfies Art;
