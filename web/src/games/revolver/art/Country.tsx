/** The land round a battlefield. The chase takes one day: it leaves town at dawn, and meets the train at sundown. */
import { useId } from "preact/hooks";
import { Cactus } from "../../../kit.ts";
import type { Place } from "./landmarks.tsx";

interface Light {
  sky: [string, string, string];
  far: string;
  near: string;
  ground: [string, string];
  sun: [x: number, y: number, radius: number];
}

// deno-fmt-ignore
const LIGHTS: Record<Place, Light> = {
  town: { sky: ["#5f7fae", "#eeb0a0", "#ffe3a0"], far: "#cf9590", near: "#a8706e", ground: ["#e3b378", "#b97f4c"], sun: [-150, -42, 26] },
  canyon: { sky: ["#3f8fb8", "#8fcbd6", "#f8eec4"], far: "#e3a982", near: "#c9703f", ground: ["#eab06c", "#bd7740"], sun: [-150, -92, 18] },
  point: { sky: ["#d98f48", "#f3c46c", "#fff0bc"], far: "#dba06c", near: "#b97a50", ground: ["#dfb070", "#a9763f"], sun: [0, -72, 44] },
  creek: { sky: ["#3f7f8c", "#a9c9a0", "#ffe09a"], far: "#9fae84", near: "#6f8a5c", ground: ["#c4b868", "#8c8844"], sun: [150, -58, 24] },
  prison: { sky: ["#14122e", "#33306a", "#7a5690"], far: "#4a3a70", near: "#2f2650", ground: ["#6a5470", "#3d2f4c"], sun: [140, -84, 17] },
  train: { sky: ["#5a3474", "#e5604a", "#ffc868"], far: "#c75a48", near: "#8f3a3c", ground: ["#d08c50", "#94552f"], sun: [0, -34, 74] },
};

const FAR =
  "v-18l40-4 14-8 4-18h34l5 19 22 11 50 4 14-8 2-12h14l3 13 20 11 60 1 20-10 4-17h28l4 16 32 10 30-6V0z";
const NEAR = "l40-10 26-12 5-44h9l2 14h5l2-24h38l5 46 34 20 60 10z";
const SCRUB = [-330, -250, -170, -60, 30, 120, 210, 300, 380];
const REACH = 1200;

/** Fills any view box round the origin, which lies on the horizon. */
export function Country({ place }: { place: Place }) {
  const { sky, far, near, ground, sun: [x, y, radius] } = LIGHTS[place];
  const id = useId();
  return (
    <>
      <linearGradient id={`${id}sky`} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-160" y2="-10">
        {sky.map((colour, stop) => <stop key={stop} offset={stop / 2} stop-color={colour} />)}
      </linearGradient>
      <linearGradient id={`${id}land`} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-10" y2="100">
        {ground.map((colour, stop) => <stop key={stop} offset={stop} stop-color={colour} />)}
      </linearGradient>
      <rect x={-REACH} y={-REACH} width={REACH * 2} height={REACH} fill={`url(#${id}sky)`} />
      {[1.8, 1.35, 1].map((halo) => (
        <circle
          key={halo}
          cx={x}
          cy={y}
          r={radius * halo}
          fill="#fff6d2"
          opacity={halo === 1 ? 0.95 : 0.15}
        />
      ))}
      <path
        d="M-330-96q14-14 34-6q20-14 40 2q18-2 26 8h-110zM190-112q18-12 34-3q22-10 36 5h20q8 2 10 6H176z"
        fill="#fff6e2"
        opacity=".4"
      />
      <g transform="translate(0 -10)">
        {[-800, -400, 0, 400].map((from) => <path key={from} d={`M${from} 0${FAR}`} fill={far} />)}
        {[1, -1].map((way) => (
          <path key={way} d={`M170 0${NEAR}`} fill={near} transform={`scale(${way} ${1 + way / 6})`} />
        ))}
      </g>
      <rect x={-REACH} y="-11" width={REACH * 2} height={REACH} fill={`url(#${id}land)`} />
      {SCRUB.map((at, turn) => (
        <path
          key={at}
          d={`M${at} ${14 + turn * 37 % 70}h22m6 4h9m-50 3h8`}
          stroke={near}
          stroke-width="1.6"
          stroke-linecap="round"
          opacity=".5"
        />
      ))}
      {[-345, -290, 268, 330].map((at, turn) => (
        <Cactus
          key={at}
          x={at}
          y={turn % 2 ? -34 : -48}
          size={turn % 2 ? 32 : 56}
          colour={place === "prison" ? near : "#4c6638"}
        />
      ))}
      {place === "train" && (
        <>
          <path d={`M${-REACH} 3h${REACH * 2}`} stroke="#54301d" stroke-width="5" stroke-dasharray="9 8" />
          <path d={`M${-REACH} 0h${REACH * 2}`} stroke="#37323d" stroke-width="3" />
        </>
      )}
      <rect
        class="rv-dusk"
        x={-REACH}
        y={-REACH}
        width={REACH * 2}
        height={REACH * 2}
        fill="#8a64b0"
        opacity="0"
      />
    </>
  );
}
