/** The pictures of the Outlaws' companion. */
import type { Art } from "../../companion/pictures.tsx";
import { Icon, INK } from "../../kit.ts";

const [RED, BLUE, WOOD, PAPER] = ["#c9372a", "#2f6fc0", "#d9a35c", "#fbf0d7"];
const SHAPES: Record<string, number[][]> = {
  L: [[0, 1], [1, 1], [2, 1], [2, 0]],
  S: [[0, 1], [1, 1], [1, 0], [2, 0]],
  T: [[0, 1], [1, 1], [2, 1], [1, 0]],
};
const LENGTHS: Record<string, number> = { Balloon: 12, Blimp: 21, Dreadnought: 33 };
const SIZES: Record<string, number[]> = { small: [24, 24], medium: [36, 24], large: [36, 36] };

function Airship({ length, colour }: { length: number; colour: string }) {
  return (
    <>
      <path d="M-6 4l2 8M6 4l-2 8M-6 11H6v5H-6z" fill={WOOD} />
      {length > 12 && <path d={`M${8 - length} -4l-11-9v18z`} fill={colour} />}
      <ellipse cy="-4" rx={length} ry="12" fill={colour} />
      <ellipse cy="-4" rx={length} ry="4.5" fill="none" stroke-width=".8" />
    </>
  );
}

function Worker({ x = 0 }: { x?: number }) {
  return (
    <g transform={`translate(${x} 0)`} fill={RED}>
      <path d="M-4-3l-6 6 2 3 3-2-2 11h5l2-5 2 5h5L5 4l3 2 2-3-6-6z" />
      <circle cy="-7" r="5" />
      <path d="M-8-10H8M-4-10l1-5h6l1 5z" fill={INK} />
    </g>
  );
}

function Cog({ size }: { size: number }) {
  return (
    <>
      <circle
        r={size}
        fill="none"
        stroke-width="5"
        stroke-dasharray={size * Math.PI / 8}
        stroke-linecap="butt"
      />
      <circle r={size - 1} fill="#f6b93b" />
      <circle r="2" fill={INK} />
    </>
  );
}

const arrow = (name: "up" | "right", x: number) => <Icon name={name} x={x} y={-10} size={20} colour={INK} />;

/** Each is drawn around its own middle, at most 76 by 36. */
const ACTIONS: Record<string, (piece: string) => preact.JSX.Element> = {
  airship: (ship) => <Airship length={LENGTHS[ship]} colour={RED} />,
  scaffold: (shape) => (
    <>
      {SHAPES[shape]?.map(([x, y]) => (
        <path key={`${x} ${y}`} d={`M${x * 15 - 22} ${y * 15 - 15}h15v15h-15v-15l15 15`} fill={WOOD} />
      ))}
    </>
  ),
  machine: (size) => {
    const [width, height] = SIZES[size];
    return (
      <>
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="2" fill="#8d97a3" />
        <Cog size={height / 4 + 1} />
      </>
    );
  },
  upgrade: () => <Cog size={13} />,
  move: () => (
    <>
      <Worker x={-18} />
      {arrow("right", -7)}
      <path d="M16-7h15v15H16V-7l15 15" fill={WOOD} />
    </>
  ),
  rescue: () => (
    <>
      <Worker x={-9} />
      <path d="M-26 11q4-5 8 0t8 0t8 0t8 0v6h-32z" fill="#5aa9d6" />
      {arrow("up", 8)}
    </>
  ),
  promote: () => (
    <>
      <Worker x={-20} />
      {arrow("right", -9)}
      <path d="M15 15V-8l8-8 8 8v23zM15-2h16M15 6h16" fill="#8d97a3" />
    </>
  ),
  climb: () => (
    <>
      {[-26, -12, 2].map((x) => <Worker key={x} x={x} />)}
      {arrow("up", 15)}
    </>
  ),
  rotate: () => (
    <>
      <g transform="translate(-13 0)">
        <Airship length={12} colour={BLUE} />
      </g>
      <Icon name="rotate" x={5} y={-12} size={24} colour={INK} />
    </>
  ),
};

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
          <g stroke={INK} stroke-width="1.4">{ACTIONS[action](piece)}</g>
          <text y="32" font-size={name.length > 12 ? 11.5 : 13} fill={INK}>{name}</text>
          {guess && <text x="41" y="-5" font-size="18" fill="#9f3018">?</text>}
        </g>
      ))}
    </svg>
  );
}

const GOODS: Record<string, [path: string, fill: string]> = {
  water: ["M16 2Q5 16 6 21a10 9 0 0 0 20 0Q27 16 16 2z", "#5aa9d6"],
  coal: ["M4 22l3-12 10-5 10 6 2 12-12 5zM7 10l9 7 11-6M16 17l1 11", "#56515c"],
  iron: ["M4 5h24v6h-8v10h8v6H4v-6h8V11H4z", "#aeb4bb"],
  gold: ["M2 25l5-11 5-5h13l5 11-5 5zM7 14h14l4 11M21 14l4-5", "#f6b93b"],
  whistle: ["M11 8a5 5 0 0 1 10 0v14H11zM14 22h4v4h4v4H10v-4h4zM11 16h6v3h-6", "#f3ead6"],
};

function Good({ good }: { good: string }) {
  const [path, fill] = GOODS[good];
  return (
    <svg viewBox="0 0 32 32">
      <path d={path} fill={fill} stroke={INK} stroke-width="1.6" stroke-linejoin="round" />
    </svg>
  );
}

export default { outlaws: Card, good: Good } satisfies Art;
