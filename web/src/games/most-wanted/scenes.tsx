/** A picture for each tile, standing on the bottom of a 120 by 70 box. */
import type { VNode } from "preact";
import { Figure, INK, Token } from "../../kit.ts";
import { outlawLook } from "./cast.tsx";
import type { Tile } from "./types.ts";

function Wheel({ x, r, colour = "#f6b93b" }: { x: number; r: number; colour?: string }) {
  const d = r * 0.7;
  return (
    <g transform={`translate(${x} ${67 - r})`} fill="none">
      <circle r={r} stroke-width="4" />
      <path d={`M${-r} 0H${r}M0 ${-r}V${r}M${-d} ${-d}L${d} ${d}M${-d} ${d}L${d} ${-d}`} />
      <circle r={r} stroke={colour} stroke-width="1.8" />
      <circle r="2" fill={colour} />
    </g>
  );
}

function Horse({ coat }: { coat: string }) {
  const legs = "M42 46l-10 8-11 1M47 48l-5 10-9 7M72 47l13 3 3 10M68 48l7 9-7 7";
  return (
    <>
      <path d="M38 36q-10-7-22 2 8-2 7 5 8-6 15-3z" fill="#3a2620" />
      <path d={legs} fill="none" stroke-width="6.4" />
      <path d={legs} fill="none" stroke={coat} stroke-width="3.8" />
      <path d="M68 32q2-14 15-19l3 5z" fill="#3a2620" />
      <path
        d="M36 40q1-9 13-8 12 2 20-1 6-10 14-14l2-6 3 6 12 11q1 5-5 5l-9-5q-4 7-6 14-1 9-13 9H48q-12 0-12-11z"
        fill={coat}
      />
      <circle cx="89" cy="22" r=".7" fill={INK} />
    </>
  );
}

function Pony() {
  return (
    <>
      <path d="M4 48h10M8 57h7M2 28h14" stroke="#fff6dd" stroke-width="2" />
      <Horse coat="#b5713a" />
      <rect x="40" y="33" width="13" height="12" rx="2" fill="#fbf0d7" />
      <path d="M40 34l6.5 6 6.5-6" fill="none" stroke-width="1" />
      <path d="M54 33l4-16 9 1 9 8-2 3-8-4-2 8 3 13h-6z" fill="#2f5c94" />
      <circle cx="65" cy="13" r="5" fill="#e5ae7d" />
      <path d="M55 9q5 1 6-1l2-6 7 1 1 6q2 3 5 2-10 4-21-2z" fill="#f0e2c0" />
      <path d="M75 27l19 1" stroke-width="1" />
    </>
  );
}

function Coach() {
  return (
    <>
      <g transform="translate(58 26) scale(.62)" stroke-width="2">
        <Horse coat="#f0e2c0" />
      </g>
      <path d="M60 50h24M64 28l44 15" fill="none" stroke-width="1.2" />
      <path d="M14 18v-8h16v8zM32 18V7h14v11z" fill="#8a5531" />
      <path d="M54 30h13l3 12H54z" fill="#54301d" />
      <path d="M9 19h48v21q-3 15-24 15T9 40z" fill="#ad3a20" />
      <path d="M6 17h54v4H6z" fill="#54301d" />
      <path d="M13 25h9v12h-9zM27 25h12v12H27zM44 25h9v12h-9z" fill="#ffe9a8" />
      <path d="M25 41h16v10H25z" fill="none" stroke="#f6b93b" stroke-width="1" />
      <Wheel x={15} r={12} />
      <Wheel x={54} r={9.5} />
    </>
  );
}

function Train() {
  return (
    <>
      <path d="M84 12q-3-9-13-7-7-6-15-1-10-2-9 4t11 3q7 4 13 0 7 2 13 1z" fill="#fff6dd" stroke="none" />
      <path d="M78 32l-4-14 3-5h12l3 5-4 14z" fill="#47434d" />
      <path d="M54 32v-5q5-7 10 0v5z" fill="#f6b93b" />
      <rect x="38" y="31" width="58" height="21" rx="7" fill="#1f6f78" />
      <path d="M52 32v19M68 32v19M84 32v19" stroke="#f6b93b" stroke-width="2" />
      <path d="M93 24h9v9h-9z" fill="#ffe9a8" />
      <path d="M14 20h27v33H14z" fill="#ad3a20" />
      <path d="M10 16h35v5H10zM8 51h90v5H8z" fill="#47434d" />
      <path d="M20 25h15v12H20z" fill="#ffe9a8" />
      <path d="M96 51l18 15H94z" fill="#ad3a20" />
      <Wheel x={27} r={11} colour="#ec7a35" />
      <Wheel x={53} r={11} colour="#ec7a35" />
      <Wheel x={74} r={5.5} colour="#ec7a35" />
      <Wheel x={87} r={5.5} colour="#ec7a35" />
      <path d="M27 59h26l20-6" fill="none" stroke="#dfe3e8" stroke-width="2.4" />
    </>
  );
}

function Church() {
  return (
    <>
      <path d="M14 67V56M22 67V56M98 67V56M106 67V56M10 60h24M86 60h24" stroke="#fffaea" stroke-width="2.5" />
      <path d="M34 67V44l26-15 26 15v23z" fill="#fffaea" />
      <path d="M29 46l31-19 31 19" fill="none" stroke="#74243a" stroke-width="4" />
      <path d="M51 67V22h18v45z" fill="#fffaea" />
      <path d="M48 23L60 10l12 13z" fill="#74243a" />
      <path d="M60 10V1M56.5 4h7" stroke-width="2" />
      <path d="M55 36q1-9 5-9t5 9z" fill="#f6b93b" />
      <path d="M54 67V52q6-9 12 0v15z" fill="#8a5531" />
      <path d="M39 59v-8q3.5-6 7 0v8zM74 59v-8q3.5-6 7 0v8z" fill="#7fb6e0" />
    </>
  );
}

function Saloon() {
  return (
    <>
      <path d="M26 67V14h14q20-17 40 0h14v53z" fill="#b5713a" />
      <path d="M32 17h56v14H32z" fill="#fbf0d7" />
      <text
        x="60"
        y="28"
        text-anchor="middle"
        font-size="11"
        font-family="var(--display)"
        fill="#74243a"
        stroke="none"
      >
        SALOON
      </text>
      <path d="M25 35h70l6 7H19z" fill="#74243a" />
      <path d="M22 42v25M98 42v25" stroke-width="2.5" />
      <path d="M31 47h13v12H31zM76 47h13v12H76zM50 45h20v22H50z" fill="#ffd668" />
      <path d="M50 49q6 0 10 4 4-4 10-4v13H50zM60 53v9" fill="#8a5531" />
    </>
  );
}

function Labor({ crooked }: { crooked?: boolean }) {
  return (
    <>
      <path d="M76 67l-4-42" stroke-width="5.5" />
      <path d="M76 67l-4-42" stroke="#b5713a" stroke-width="3" />
      <path d="M52 32q18-19 40-4-20-5-40 4z" fill="#aeb4bb" />
      <Figure
        look={{ ...outlawLook(6), coat: "#2f5c94", ...(crooked && { eyes: "mask", coat: "#3a3640" }) }}
        pose={crooked ? "grab" : "stand"}
        x={12}
        y={3}
        size={65}
      />
      <Token kind="purse" x={76} y={36} size={33} value={crooked ? "?" : "$"} />
      <Token kind="purse" x={56} y={44} size={25} />
    </>
  );
}

function Fight({ crowd }: { crowd?: boolean }) {
  return (
    <>
      <Figure look={outlawLook(0)} pose="shoot" x={2} y={6} size={62} />
      {crowd && <Figure look={outlawLook(1)} pose="shoot" facing="left" x={66} y={1} size={52} />}
      <Figure look={outlawLook(4)} pose="shoot" facing="left" x={82} y={6} size={62} />
      <Token kind="burst" x={52} y={28} size={17} />
    </>
  );
}

const OTHERS: Record<string, VNode> = {
  "church": <Church />,
  "saloon": <Saloon />,
  "honest-labor": <Labor />,
  "dishonest-labor": <Labor crooked />,
  "duel": <Fight />,
  "shootout": <Fight crowd />,
};

export function Scene({ tile, ...place }: {
  tile: { kind: Tile["kind"]; cards?: number };
  class?: string;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
}) {
  const cards = tile.cards ?? 0;
  return (
    <svg viewBox="0 0 120 70" preserveAspectRatio="xMidYMax" aria-hidden="true" {...place}>
      <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
        {OTHERS[tile.kind] ?? (cards < 3 ? <Pony /> : cards < 4 ? <Coach /> : <Train />)}
      </g>
    </svg>
  );
}
