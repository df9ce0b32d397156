/** Scaffolds, machines, airships and workers. Each is drawn from its top left corner, `CELL` to a cell. */
import type { ComponentChildren } from "preact";
import { Icon, INK, pattern } from "../../../kit.ts";
import { GANG, type Livery } from "../cast.ts";
import type { Shape, Size, Tile } from "../schema.ts";
import { gear, Glyph, type GlyphName, Signs } from "./glyphs.tsx";
import { NamedPicture } from "./NamedPicture.tsx";
import { effectSigns } from "./signs.ts";

export const CELL = 40;

const CREAM = "#fff6dd";
const BRASS = "#f0b03c";
const PAINTS: Record<Size, [body: string, shade: string]> = {
  small: ["#3f9488", "#255f5c"],
  medium: ["#5671ad", "#334577"],
  large: ["#93507f", "#5e2c55"],
};

export function extent(shape: Shape): [width: number, height: number] {
  return [Math.max(...shape.map(([x]) => x)) + 1, Math.max(...shape.map(([, y]) => y)) + 1];
}

/** The path round a shape's outer edge. */
export function rim(shape: Shape): string {
  const [, height] = extent(shape);
  const open = (x: number, y: number) => !shape.some(([right, up]) => right === x && up === y);
  return shape.map(([x, y]) => {
    const [left, top] = [x * CELL, (height - 1 - y) * CELL];
    return [
      open(x, y + 1) && `M${left} ${top}h${CELL}`,
      open(x, y - 1) && `M${left} ${top + CELL}h${CELL}`,
      open(x - 1, y) && `M${left} ${top}v${CELL}`,
      open(x + 1, y) && `M${left + CELL} ${top}v${CELL}`,
    ].filter(Boolean).join("");
  }).join("");
}

/** A resource on a round plate, centred on `x` and `y`. */
export function Plate({ good, x, y }: { good: string; x: number; y: number }) {
  return (
    <>
      <circle cx={x} cy={y} r="14.5" fill={CREAM} stroke={INK} stroke-width="1.4" />
      <Glyph name={good as GlyphName} x={x - 11.5} y={y - 11.5} size={23} />
    </>
  );
}

export function Scaffold({ shape, icons }: { shape: Shape; icons: string }) {
  const [, height] = extent(shape);
  const corners = shape.map(([x, y]) => [x * CELL, (height - 1 - y) * CELL]);
  const each = (d: string) => corners.map(([x, y]) => `M${x} ${y}${d}`).join("");
  const braces = each("m4 4l32 32m0-32l-32 32");
  return (
    <g fill="none" stroke-linejoin="round" stroke-linecap="round">
      <path d={each("h40v40h-40z")} fill="#7b4622" />
      <path d={braces} stroke="#4a2713" stroke-width="6" />
      <path d={braces} stroke="#c7853f" stroke-width="3.6" />
      <path d={each("m2.5 2.5h35v35h-35z")} stroke="#e2a558" stroke-width="4.4" />
      <path d={each("m3.5 3.5h0m33 0h0m0 33h0m-33 0h0")} stroke="#5b3318" stroke-width="2.4" />
      <path d={rim(shape)} stroke={INK} stroke-width="2.2" />
      {corners.map(([x, y], place) =>
        icons[place] !== "." && <Plate key={place} good={icons[place]} x={x + 20} y={y + 20} />
      )}
    </g>
  );
}

/** The works along a machine's top, each 26 wide and 24 high. */
const WORKS = [
  () => (
    <g>
      <path d={gear(8, 12, 13, 12)} fill={BRASS} />
      <circle cx="13" cy="12" r="3.5" fill="#7c4a12" />
    </g>
  ),
  () => (
    <>
      <circle cx="13" cy="12" r="9.5" fill={BRASS} />
      <circle cx="13" cy="12" r="6.5" fill={CREAM} />
      <path d="M13 12l3.5-4" stroke="#bd3226" stroke-width="1.8" />
    </>
  ),
  () => (
    <>
      <path d="M3 22V11a10 9 0 0 1 20 0v11z" fill="#3a3036" />
      <path d="M7 21q-2-6 3-10q0 4 2 4q0-6 4-8q-1 5 3 8q1 3 0 6z" fill="#ff9b3a" stroke="none" />
    </>
  ),
  () => (
    <path d="M3 23V9h5.5v14zM10.5 23V2H16v21zM18 23V12h5.5v11zM3 13h5.5M10.5 6H16M18 16h5.5" fill="#e08a4e" />
  ),
  () => (
    <>
      <rect x="2" y="4" width="22" height="17" rx="7" fill="#c3ccd6" />
      <path d="M9 4v17M17 4v17" />
    </>
  ),
];

export function Machine({ tile, width, height, dead }: {
  tile: Tile;
  width: number;
  height: number;
  dead?: boolean;
}) {
  const [w, h] = [width * CELL, height * CELL];
  const [body, shade] = dead ? ["#7d8088", "#55575f"] : PAINTS[tile.size!];
  const low = height < 2;
  const window = low ? 22 : 24 + (height - 2) * 10;
  const plate = height > 2 ? 21 : 15;
  const windowTop = h - plate - window - (low ? -1 : 2);
  // A machine's name picks its works, so that every pack's machines differ.
  const seed = [...tile.name].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 9973;
  const scale = Math.min((windowTop - 7) / 24, (w - 10) / 26, 1.4);
  const works = low ? 0 : Math.floor((w - 8) / (26 * scale) + 0.15);
  const lettering = Math.min(plate - 3, (w - 8) / tile.name.length * 1.75);
  return (
    <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
      <rect x="1" y="1" width={w - 2} height={h - 2} rx="6" fill={body} stroke-width="2.2" />
      <path d={`M7 4.5H${w - 7}`} stroke="#fff5" stroke-width="2" />
      {works > 1 && <path d={`M10 ${windowTop / 2 + 2}H${w - 10}`} stroke={shade} stroke-width="7" />}
      {Array.from({ length: works }, (_, place) => (
        <g
          key={place}
          opacity={dead ? 0.4 : 1}
          transform={`translate(${w / works * (place + 0.5) - 13 * scale} ${
            windowTop / 2 + 1 - 12 * scale
          }) scale(${scale})`}
        >
          {tile.picture && !place
            ? <NamedPicture picture={tile.picture} size={24} x={1} y={0} />
            : WORKS[(seed + place * (1 + seed % 4)) % WORKS.length]()}
        </g>
      ))}
      <path d={`M2 ${h - plate}H${w - 2}v${plate - 7}q0 5-5 5H7q-5 0-5-5z`} fill={shade} stroke="none" />
      <rect x="5" y={windowTop} width={w - 10} height={window} rx="5" fill={dead ? "#a5a8ae" : CREAM} />
      {!dead && (
        <Signs
          signs={effectSigns(tile.effect)}
          x={w / 2}
          y={windowTop + 1.5}
          size={window - 3}
          room={w - 14}
        />
      )}
      {dead && <path d={`M${w / 2 - 8} ${windowTop + window / 2 - 8}l16 16m0-16l-16 16`} stroke-width="3" />}
      <text class="wm-name" x={w / 2} y={h - plate / 2 - 1} font-size={lettering}>{tile.name}</text>
    </g>
  );
}

function Emblem({ livery, x, y, r }: { livery: Livery; x: number; y: number; r: number }) {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={CREAM} />
      <Icon name={livery.emblem} x={x - r * 0.75} y={y - r * 0.75} size={r * 1.5} colour={livery.colour} />
    </>
  );
}

function Balloon({ livery }: { livery: Livery }) {
  const envelope = "M15 30Q5 23 5 15a15 14 0 0 1 30 0q0 8-10 15z";
  return (
    <>
      <path d={envelope} stroke={CREAM} stroke-width="5" />
      <path d="M15.5 30l1 4h7l1-4" fill="none" />
      <path d="M15 33.5h10l-1 5.5h-8z" fill="#c7853f" />
      <path d={envelope} fill={livery.colour} />
      <path d="M17.5 30Q7 12 20 1q13 11 2.5 29z" fill={livery.tint} stroke-width=".8" />
      <Emblem livery={livery} x={20} y={15} r={8} />
    </>
  );
}

export function Airship({ livery, length, upright }: { livery: Livery; length: number; upright?: boolean }) {
  const w = length * CELL;
  const hull = `M7 17Q${w * 0.2} 3 ${w * 0.55} 3Q${w - 3} 3 ${w - 3} 17Q${w - 3} 31 ${w * 0.55} 31Q${
    w * 0.2
  } 31 7 17z`;
  const fins = "M22 12L9 3H2l5 14-5 14h7l13-9z";
  const cabin = length * 13;
  const middle = w * 0.56;
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
      {length === 1 ? <Balloon livery={livery} /> : (
        <>
          <g transform={upright ? `translate(0 ${w}) rotate(-90)` : undefined}>
            <path d={hull + fins} stroke={CREAM} stroke-width="5" />
            <path d={fins} fill={livery.tint} />
            <path d={`M${middle - cabin / 2} 28h${cabin}l-3 10.5h${6 - cabin}z`} fill="#c7853f" />
            <path
              d={`M${middle - cabin / 2 + 6} 34.5h${cabin - 11}`}
              stroke={CREAM}
              stroke-width="2.5"
              stroke-dasharray=".1 5"
            />
            <path d={`M${middle - cabin / 2} 34h-4m0-3.5v8`} />
            <path d={hull} fill={livery.colour} />
            <path d={hull} fill={pattern(livery.pattern)} opacity=".32" stroke="none" />
            <path d={`M7 17Q${w * 0.6} 3 ${w - 3} 17Q${w * 0.6} 31 7 17`} fill="none" stroke-width=".8" />
            <path d={`M${w - 11} 7.5q8 3.5 8 9.5t-8 9.5q-3-9.5 0-19z`} fill={BRASS} />
          </g>
          <Emblem livery={livery} x={upright ? 17 : middle} y={upright ? w - middle : 17} r={9.5} />
        </>
      )}
    </g>
  );
}

const BODY =
  "M16 19a7 7 0 1 1 8 0q8 2 11 6q0 4-4 3.5L27 27l4 11h-8l-3-4-3 4H9l4-11-4 1.5Q5 29 5 25q3-4 11-6z";

export function Worker({ livery }: { livery: Livery }) {
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linejoin="round">
      <path d={BODY + livery.hat} stroke={CREAM} stroke-width="5" />
      <path d={BODY} fill={livery.colour} />
      <circle cx="20" cy="13.5" r="5.7" fill={livery.look.skin} stroke="none" />
      {livery === GANG
        ? <path d="M13.5 15h13L20 22z" fill={INK} />
        : <path d="M17.5 14v.1M22.5 14v.1" stroke-width="1.9" stroke-linecap="round" />}
      <path d={livery.hat} fill={livery === GANG ? "#38323c" : livery.tint} />
      <Icon name={livery.emblem} x={15} y={22} size={10} colour={CREAM} />
    </g>
  );
}

/** Stands a piece of so many cells in HTML, at `cell` pixels to a cell. */
export function Loose({ width = 1, height = 1, cell, children }: {
  width?: number;
  height?: number;
  cell: number;
  children: ComponentChildren;
}) {
  return (
    <svg
      class="wm-loose"
      viewBox={`0 0 ${width * CELL} ${height * CELL}`}
      width={width * cell}
      height={height * cell}
      overflow="visible"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
