/** The resources and the signs of the effect words, each drawn in a 24 by 24 square. */
import type { ComponentChild } from "preact";
import { INK, type Placed } from "../../../kit.ts";

const CREAM = "#fff6dd";
const HAND = "M9 3a3 3 0 0 1 2 5.5l5 3-1 2.5-3-1 2 8h-3.5L9 17l-1.5 4H4l2-8-3 1-1-2.5 5-3A3 3 0 0 1 9 3z";
const TOWER = "M8 22V9H6l6-7 6 7h-2v13z";

export function gear(teeth: number, radius: number, x = 0, y = 0): string {
  const corners = Array.from({ length: teeth * 4 }, (_, step) => {
    const angle = step / (teeth * 2) * Math.PI;
    const reach = radius * (step % 4 < 2 ? 1 : 0.74);
    return `${(x + Math.cos(angle) * reach).toFixed(1)} ${(y + Math.sin(angle) * reach).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

const line = (d: string, stroke: string, width: number) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);
const outlined = (d: string, colour: string, width: number) => (
  <>{line(d, INK, width + 2)}{line(d, colour, width)}</>
);

// Functions, because one element cannot stand in two places.
const GLYPHS = {
  W: () => (
    <>
      <path d="M12 1.5q8 9.5 8 14a8 7.3 0 0 1-16 0q0-4.5 8-14z" fill="#3fa9ec" />
      {line("M7.5 15q0 3.5 3 4.5", "#e3f6ff", 1.8)}
    </>
  ),
  C: () => (
    <>
      <path d="M2 15l3-8 8-4.5L20 7l2.5 9-6 5.5H7.5z" fill="#2f2b35" />
      {line("M6 8l5 3 2-6.5M11 11l1 6 7-1M12 17l-4 3", "#8f8a9c", 1.1)}
    </>
  ),
  I: () => (
    <>
      <path d="M4 2.5h16v5l-5 1v7l5 1v5H4v-5l5-1v-7l-5-1z" fill="#a9b9ca" />
      {line("M6 4.8h12M11 9v6", "#f2f8ff", 1.2)}
    </>
  ),
  G: () => (
    <>
      <path d="M1.5 19.5L5 11l3-5h11l3.5 8-3 5.5z" fill="#e59a14" />
      <path d="M1.5 19.5L5 11h11l3.5 8.5z" fill="#ffc933" />
      <path d="M5 11l3-5h11l-3 5z" fill="#fff0a0" />
    </>
  ),
  H: () => (
    <>
      <path d="M1.5 7H15a7.2 7.2 0 1 1-7.2 6.5L1.5 12z" fill="#e8563f" />
      <circle cx="15" cy="14.2" r="2.8" fill={CREAM} />
      {line("M9 4.5L8 2M13 4.5V1.5M17 4.5L18 2", INK, 1.3)}
    </>
  ),
  "*": () => (
    <>
      <circle cx="12" cy="12" r="10" fill={CREAM} />
      {line("M8.5 9.5a3.5 3.3 0 1 1 5 3Q12 13.2 12 14.5m0 3.2v.1", "#74243a", 2.4)}
    </>
  ),
  vp: () => (
    <path
      d={gear(12, 13.5, 12, 12)}
      fill="#8e2342"
      stroke="#8e2342"
      stroke-width="2.5"
      transform="translate(1.7 1.7) scale(.86)"
    />
  ),
  to: () => line("M5 12h13m-5-5l5 5-5 5", INK, 2.4),
  each: () => line("M8 8l8 8m0-8l-8 8", INK, 2.2),
  or: () => line("M15 5L9 19", INK, 2.2),
  if: () => line("M8 9q0-4 4-4t4 4q0 2-4 4v2m0 4v.1", INK, 2.2),
  again: () => line("M6 11a6 6 0 0 1 11-2m0-4v4h-4M18 13a6 6 0 0 1-11 2m0 4v-4h4", INK, 2.2),
  card: () => (
    <>
      <rect x="4.5" y="2" width="15" height="20" rx="2.5" fill="#1f6f78" />
      <path d="M12 6l4 6-4 6-4-6z" fill="#f6cf7d" stroke="none" />
    </>
  ),
  scaffold: () => (
    <>
      <path d="M2 2h10v10h10v10H2z" fill="#d9964e" />
      {line("M2 2l20 20M12 2L2 12l10 10 10-10M2 22l10-10v10M2 12h10", "#6d3d1c", 1)}
    </>
  ),
  machine: () => (
    <>
      <path d="M2 22V8h12V2h5v6h3v14z" fill="#3f8f86" />
      <path d={gear(6, 5.5, 11, 15)} fill="#f6b93b" stroke-width="1" />
    </>
  ),
  upgrade: () => (
    <>
      <path d={gear(8, 11, 12, 12)} fill="#f0b03c" />
      {line("M12 17V8m-3.5 3.5L12 8l3.5 3.5", INK, 2)}
    </>
  ),
  move: () => (
    <>
      <path d={HAND} fill={CREAM} />
      {line("M16.5 17H23m-3-3l3 3-3 3", INK, 1.9)}
    </>
  ),
  promote: () => (
    <>
      <path d={TOWER} fill="#d8604a" transform="translate(5.5)" />
      <path d={HAND} fill={CREAM} transform="translate(-1 5) scale(.8)" />
    </>
  ),
  tower: () => (
    <>
      <path d={TOWER} fill="#d8604a" />
      {line("M12 11v2m0 3v2", CREAM, 2.4)}
    </>
  ),
  climb: () => (
    <>
      {outlined("M4 3v19M12 3v19M4 7h8M4 12.5h8M4 18h8", "#d9964e", 1.3)}
      {line("M19 20V5m-3.5 3.5L19 5l3.5 3.5", INK, 2)}
    </>
  ),
  rescue: () => (
    <g fill="none">
      <circle cx="12" cy="12" r="7.5" stroke-width="7.5" />
      <circle cx="12" cy="12" r="7.5" stroke={CREAM} stroke-width="5.2" />
      <circle
        cx="12"
        cy="12"
        r="7.5"
        stroke="#e8563f"
        stroke-width="5.2"
        stroke-dasharray="5.89"
        stroke-linecap="butt"
      />
    </g>
  ),
  build: () => (
    <g transform="rotate(35 12 12)">
      <path d="M10 8h4v15h-4z" fill="#b9793f" />
      <path d="M4 2h13l4 3.5L17 9H4z" fill="#8b95a3" />
    </g>
  ),
  dunk: () => (
    <>
      <circle cx="12" cy="12" r="10.5" fill="#1d6fae" />
      {line("M12 12a2 2 0 1 1 3 2a4.5 4.5 0 1 1-1-7.5a7 7 0 0 1 5 6", "#e3f6ff", 1.7)}
    </>
  ),
  flood: () => (
    <>
      <path d="M2 13q2.5-3 5 0t5 0 5 0 5 0v9H2z" fill="#3fa9ec" />
      {line("M12 9V2M8.5 5.5L12 2l3.5 3.5", "#1d6fae", 2.2)}
    </>
  ),
  toll: () => <path d="M8 2h8l-2 5q7 4 7 10q0 5-9 5t-9-5q0-6 7-10zM9.5 7h5" fill="#c99a58" />,
  copy: () => <path d="M3 3h12v14H3zM9 8h12v14H9z" fill="#dcc0ec" />,
  award: () => (
    <>
      <path d="M5 1.5h5.5L12 6l1.5-4.5H19L14.5 11h-5z" fill="#2f6fc0" />
      <circle cx="12" cy="15.5" r="7" fill="#ffc933" />
      <path
        d="M12 11l1.3 3 3.2.3-2.4 2.1.7 3.1-2.8-1.6-2.8 1.6.7-3.1-2.4-2.1 3.2-.3z"
        fill="#a86a08"
        stroke="none"
      />
    </>
  ),
  robbed: () => (
    <>
      <circle cx="12" cy="12" r="11" fill="#d2301f" />
      <path
        d="M2.5 9q5-2.5 9.5 0q4.5-2.5 9.5 0q0 7-5 7q-3 0-4.5-2Q10.5 16 7.5 16q-5 0-5-7z"
        fill={INK}
        stroke="none"
      />
      {line("M6 11l2.5 1M18 11l-2.5 1", CREAM, 2.2)}
    </>
  ),
  rotate: () => outlined("M20 3v6h-6M20 9a8.5 8.5 0 1 0 0 6", "#5a94dc", 2.2),
  forge: () => (
    <>
      <path d="M1 10h21v3l-6 2v3l3 4H6l3-4v-3q-6 0-8-5z" fill="#6b7280" />
      {line("M12 7V2M7.5 7.5L5 4M16.5 7.5L19 4", "#ec7a35", 2)}
    </>
  ),
  dock: () => outlined("M12 3v18M8 7h8M4 14q1 7 8 7t8-7", "#a9b9ca", 1.8),
  field: () => (
    <>
      <path d="M1 5l5 4-5 5zM10 16h6v3.5h-6z" fill="#b9793f" />
      <ellipse cx="13" cy="10" rx="10" ry="6" fill={CREAM} />
    </>
  ),
  end: () => (
    <>
      <path d="M5 22V3h15v11H5" fill={CREAM} />
      <path d="M5 3h5v5.5h5V3h5v5.5h-5V14h-5V8.5H5z" fill={INK} stroke="none" />
    </>
  ),
} satisfies Record<string, () => ComponentChild>;

export type GlyphName = keyof typeof GLYPHS;

/** A glyph, and what is written on it or at its corner. */
export type Sign = [name: GlyphName, mark?: string];

function Mark({ sign: [name, mark] }: { sign: Sign }) {
  if (!mark) return null;
  return name === "vp"
    ? <text class="wm-vp-mark" x="12" y="12" font-size={mark.length > 2 ? 10 : 13.5}>{mark}</text>
    : <text class="wm-mark" x="19" y="18" font-size="14">{mark}</text>;
}

const widthOf = ([name]: Sign) => ["to", "each", "or", "if"].includes(name) ? 16 : 24;

/** Glyphs in a row. Inside a drawing, `room` centres them on `x` and shrinks them to that width. */
export function Signs({ signs, size = 20, room, x = 0, y = 0, label, class: name }: Placed & {
  signs: Sign[];
  room?: number;
}) {
  const starts = signs.reduce((edges, sign) => [...edges, edges.at(-1)! + widthOf(sign)], [0]);
  const length = starts.at(-1)!;
  const width = Math.min(size * length / 24, room ?? Infinity);
  return (
    <svg
      class={`wm-signs ${name ?? ""}`}
      viewBox={`0 0 ${length} 24`}
      x={room ? x - width / 2 : x}
      y={y}
      width={width}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      overflow="visible"
      stroke={INK}
      stroke-width="1.3"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {signs.map((sign, place) => (
        <g key={place} transform={`translate(${starts[place] + widthOf(sign) / 2 - 12})`}>
          {GLYPHS[sign[0]]()}
          <Mark sign={sign} />
        </g>
      ))}
    </svg>
  );
}

export function Glyph({ name, mark, ...placed }: Placed & { name: GlyphName; mark?: string | number }) {
  return <Signs signs={[[name, mark?.toString().replace("-", "−")]]} {...placed} />;
}
