/** The rolling stock, side on and cut open. The train heads left. All of it is drawn in the same units. */
import { INK } from "../../../kit.ts";

export const NOSE = 140;
export const CAB = 146;
export const WAGON = 184;
export const GAP = 14;
export const ROOF = 114;
export const FLOOR = 236;
export const RAIL = 288;

const BRASS = "#f0b843";
const IRON = "#37323d";
const LINE = {
  stroke: INK,
  "stroke-width": 2,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

/** Paintwork, roof and wallpaper. */
const LIVERIES = [
  ["#2c6b52", "#1f4a3c", "#f7dfae"],
  ["#c98a2b", "#7d5020", "#fbe8c2"],
  ["#2c5a8c", "#223d60", "#f6dcb4"],
  ["#7c2f48", "#521f34", "#fae3b8"],
  ["#1f7078", "#174a52", "#f9e2bc"],
];
const CABOOSE = ["#bd3a26", "#72241c", "#f8dda8"];

const pane = (x: number, width: number) => `M${x} 190v-34q0-10 10-10h${width - 20}q10 0 10 10v34z`;

function Passenger({ x, bonnet }: { x: number; bonnet: boolean }) {
  return (
    <g transform={`translate(${x} 0)`} fill="#6d4038" stroke="none">
      <circle cy="180" r="7" />
      <path d="M-12 200q0-13 12-13t12 13z" />
      <path d={bonnet ? "M-11 181q-2-13 10-13q9 0 12 7z" : "M-11 176v-2h5v-9h12v9h5v2z"} />
    </g>
  );
}

function Lamp({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 0)`}>
      <circle cy="146" r="15" fill="#fff6c8" opacity=".5" stroke="none" />
      <path d="M0 128v10" stroke-width="1.5" />
      <path d="M-4 142h8q2 9-4 9t-4-9z" fill="#fff4b8" stroke-width="1" />
      <path d="M-7 143q7-10 14 0z" fill={BRASS} stroke-width="1" />
    </g>
  );
}

function Roof({ width, colour }: { width: number; colour: string }) {
  return (
    <>
      <path d={`M-6 130q2-17 22-18h${width - 32}q20 1 22 18z`} fill={colour} />
      <path d={`M16 116h${width - 32}`} stroke="#ffd9a0" stroke-opacity=".55" />
      <path d={`M-6 128h${width + 12}v5H-6z`} fill={BRASS} stroke-width="1.5" />
    </>
  );
}

function Ladder({ x }: { x: number }) {
  const d = `M${x} 122v114m8 0V122${"m-8 14h8".repeat(7)}`;
  return <path d={d} fill="none" stroke="#e8c877" stroke-width="1.6" />;
}

export function Wagon({ number, last }: { number: number; last: boolean }) {
  const [paint, roof, paper] = last ? CABOOSE : LIVERIES[(number - 1) % LIVERIES.length];
  const panes = [21, 73, 125];
  return (
    <g {...LINE}>
      <path d={`M${-GAP - 2} 256h${GAP + 6}`} stroke-width="5" />
      <circle cx={-GAP / 2} cy="256" r="4" fill="#7d838f" stroke-width="1.5" />
      <path d={`M6 258h${WAGON - 12}v8H6z`} fill={IRON} />
      <path d="M70 266l8 8h28l8-8" fill="none" />
      {/* The windows are holes, so the desert passes behind them. */}
      <path
        d={`M4 130h${WAGON - 8}v108H4z${panes.map((x) => pane(x, 38)).join("")}`}
        fill={paper}
        fill-rule="evenodd"
        stroke="none"
      />
      {panes.map((x, place) => (
        <g key={x}>
          <path d={pane(x, 38)} fill="#fff3d0" fill-opacity=".4" stroke="#9a6a3c" />
          {(place + number) % 3 > 0 && <Passenger x={x + 19} bonnet={(place + number) % 3 > 1} />}
          <path
            d={`M${x - 2} 144h17q-1 17-13 23l2 17h-6zM${x + 40} 144h-17q1 17 13 23l-2 17h6z`}
            fill={paint}
            opacity=".75"
            stroke="none"
          />
        </g>
      ))}
      <path d={`M4 194h${WAGON - 8}v44H4z`} fill="#c8925a" stroke="none" />
      <path d={`M4 194h${WAGON - 8}`} stroke="#8a5531" stroke-width="3" />
      {panes.map((x) => (
        <g key={x} stroke="#7c4630" stroke-width="1.2">
          <path d={`M${x} 218v-14q0-5 5-5h28q5 0 5 5v14z`} fill="#b5644a" />
          <path d={`M${x - 2} 215h42v6h-42zm4 6v9m34-9v9`} fill="#c9765a" />
        </g>
      ))}
      <path d={`M4 229h${WAGON - 8}v9H4z`} fill="#7c4a2a" stroke="none" />
      <Lamp x={66} />
      <Lamp x={118} />
      <path d={`M4 132h${WAGON - 8}v7H4z`} fill="#3a1a1030" stroke="none" />
      <path d={`M0 130h9v106h${WAGON - 23}V130h14v130H0z`} fill={paint} />
      <path d={`M34 242h${WAGON - 42}v12H34z`} fill="none" stroke={BRASS} stroke-width="1" />
      <Ladder x={WAGON - 11} />
      {last && (
        <>
          <path d={`M${WAGON} 252h20v8h-20z`} fill={IRON} />
          <path d={`M${WAGON} 216h18v36m-6 0v-36m-6 0v36`} fill="none" />
          <circle cx={WAGON + 10} cy="156" r="15" fill="#ff5a3c" opacity=".35" stroke="none" />
          <path d={`M${WAGON} 141h10v7`} fill="none" />
          <rect x={WAGON + 5} y="148" width="10" height="15" rx="3" fill="#ff6a48" stroke-width="1.5" />
          <path d="M14 114V96h-3v-5h14v5h-3v18z" fill={IRON} />
        </>
      )}
      <Roof width={WAGON} colour={roof} />
      <circle cx="18" cy="248" r="10" fill="#fbf0d7" stroke-width="1.5" />
      <text x="18" y="253.5" text-anchor="middle" font-size="15" font-weight="900" fill={INK} stroke="none">
        {number}
      </text>
    </g>
  );
}

/** The cab, which is car 0, starts at x = 0. The boiler sticks out to its left. */
export function Locomotive() {
  return (
    <g {...LINE}>
      <path d="M-112 178l-8-30h26l-4 30z" fill={IRON} />
      <path d="M-97 180v-32l-15-30 6-12h38l6 12-15 30v32z" fill={IRON} />
      <path d="M-113 116h52v6h-52z" fill={BRASS} stroke-width="1.5" />
      <path d="M-101 126l9 21v26" fill="none" stroke="#8b8496" />
      <path d="M-62 180v-15q0-13 12-13t12 13v15z" fill={BRASS} />
      <path d="M-56 166q0-8 5-9" fill="none" stroke="#fff3c4" />
      <path d="M-27 180v-22m18 22v-22m-20 0h22" fill="none" />
      <path d="M-25 173q3-3 3-9q4-5 8 0q0 6 3 9z" fill={BRASS} stroke-width="1.3" />
      <path d="M-116 180q-13 27 0 54z" fill="#7d838f" />
      <path d="M-116 177H2v60h-118z" fill="#24484c" />
      <path d="M-116 177h38v60h-38z" fill={IRON} />
      <path d="M-114 184H0v8h-114z" fill="#fff" opacity=".22" stroke="none" />
      <path d="M-114 222H0v14h-114z" fill="#000" opacity=".25" stroke="none" />
      <path d="M-80 176h6v62h-6zM-36 176h5v62h-5zM-9 176h5v62h-5z" fill={BRASS} stroke-width="1.2" />
      <path d="M-108 203H0" stroke={BRASS} />
      <circle cx="-128" cy="155" r="21" fill="#fff3b0" opacity=".35" stroke="none" />
      <path d="M-127 141h22v27h-22zM-130 141l14-9 14 9z" fill="#bd3a26" />
      <ellipse cx="-127" cy="155" rx="5" ry="11" fill="#fff6c8" />
      <path d={`M-118 250H${CAB}v12H-118z`} fill={IRON} />
      <path d="M-120 234H2v8h-122z" fill="#bd3a26" />
      <rect x="-106" y="238" width="40" height="22" rx="6" fill={BRASS} />
      <path d="M-98 239v20M-74 239v20" stroke-width="1.2" />
      <path d="M-116 244l-26 39h34v-39z" fill="#bd3a26" />
      <path d="M-114 252l-17 30M-112 258l-9 24" stroke-width="1.5" />
      <path
        d={`M4 130h${CAB - 8}v108H4z${pane(52, 36)}${pane(94, 32)}`}
        fill="#efc78e"
        fill-rule="evenodd"
        stroke="none"
      />
      <path d={pane(52, 36) + pane(94, 32)} fill="#fff3d0" fill-opacity=".4" stroke="#9a6a3c" />
      <path d={`M4 198h${CAB - 8}v40H4z`} fill="#b57c48" stroke="none" />
      <path d="M8 168h18q16 0 16 18v50H8z" fill="#55505c" stroke-width="1.5" />
      <circle cx="25" cy="216" r="22" fill="#ff9a3c" opacity=".3" stroke="none" />
      <path d="M15 228v-14q10-13 20 0v14z" fill="#ff8a2a" stroke-width="1.5" />
      <path d="M19 227q-1-7 4-9q0 4 2 4q0-6 3-8q5 7 3 13z" fill="#ffe27a" stroke="none" />
      <path d="M24 176v-42" stroke="#c9744a" stroke-width="3" />
      <circle cx="24" cy="182" r="7" fill="#fbf0d7" stroke={BRASS} />
      <path d="M24 182l3-4" stroke-width="1.2" />
      <path d={`M${CAB - 50} 236l9-11 7 1 5-9 8 2 7-8v25z`} fill="#4a424c" stroke="none" />
      <path d={`M0 130h9v106h${CAB - 23}V130h14v126H0z`} fill="#a82f24" />
      <path d={`M8 241h${CAB - 16}v10H8z`} fill="none" stroke={BRASS} stroke-width="1" />
      <Ladder x={CAB - 11} />
      <Roof width={CAB} colour={IRON} />
    </g>
  );
}

export interface Axle {
  x: number;
  r: number;
}

export const DRIVERS: Axle[] = [{ x: -34, r: 27 }, { x: 24, r: 27 }];
export const ENGINE_AXLES: Axle[] = [{ x: -97, r: 12 }, { x: -73, r: 12 }, ...DRIVERS, { x: 92, r: 14 }, {
  x: 122,
  r: 14,
}];
export const WAGON_AXLES: Axle[] = [24, 54, WAGON - 54, WAGON - 24].map((x) => ({ x, r: 14 }));

/** Centred on the origin. */
export function Wheel({ r }: { r: number }) {
  const spokes = r > 20 ? 6 : 3;
  return (
    <g fill="none" stroke={INK}>
      <circle r={r - 2.5} fill="#2b1a17b0" stroke-width="5" />
      {Array.from({ length: spokes }, (_, spoke) => (
        <path
          key={spoke}
          d={`M${3 - r} 0H${r - 3}`}
          transform={`rotate(${spoke * 180 / spokes})`}
          stroke="#e0563a"
          stroke-width="2.4"
        />
      ))}
      <circle r={r - 2.5} stroke="#b9bec6" stroke-width="2" />
      <circle r={r / 4.5} fill={BRASS} />
    </g>
  );
}

/** Wheels that stand still, for pictures. */
export function Wheels({ axles }: { axles: Axle[] }) {
  return (
    <>
      {axles.map(({ x, r }) => (
        <g key={x} transform={`translate(${x} ${RAIL - r})`}>
          <Wheel r={r} />
        </g>
      ))}
    </>
  );
}
