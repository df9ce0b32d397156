/** Each seat has a colour, an emblem and a pattern, so that its pieces can be told in greyscale. */
import { Icon, type IconName } from "./Icon.tsx";
import { INK, Picture, type Placed } from "./Picture.tsx";

const PATTERNS = {
  stripes: "M0 0h4v8H0z",
  dots: "M2 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  checks: "M0 0h4v4H0zM4 4h4v4H4z",
  diamonds: "M4 .5L7 4 4 7.5 1 4z",
  zigzag: "M0 1l4 3 4-3v3L4 7 0 4z",
  bands: "M0 0h8v3H0z",
  grid: "M0 0h8v1.5H1.5V8H0z",
  slants: "M0 0h2L0 2zM6 0h2v2L2 8H0V6zM8 6v2H6z",
};

export type PatternName = keyof typeof PATTERNS;

export interface SeatStyle {
  name: string;
  /** Dark enough for white text. */
  colour: string;
  /** Pale enough for ink. */
  tint: string;
  emblem: IconName;
  pattern: PatternName;
}

export const SEAT_STYLES: SeatStyle[] = [
  { name: "red", colour: "#bd3226", tint: "#f6bba8", emblem: "star", pattern: "dots" },
  { name: "blue", colour: "#2760a8", tint: "#b3d0f0", emblem: "horseshoe", pattern: "stripes" },
  { name: "green", colour: "#35742f", tint: "#bfdfa6", emblem: "cactus", pattern: "checks" },
  { name: "purple", colour: "#7a3d9c", tint: "#dcc0ec", emblem: "moon", pattern: "zigzag" },
  { name: "ochre", colour: "#9c6300", tint: "#fad984", emblem: "sun", pattern: "diamonds" },
  { name: "black", colour: "#3a3640", tint: "#cfccd2", emblem: "spade", pattern: "bands" },
  { name: "teal", colour: "#0d747c", tint: "#a5e0dc", emblem: "diamond", pattern: "grid" },
  { name: "pink", colour: "#b93274", tint: "#f9c2da", emblem: "heart", pattern: "slants" },
];

export function seatStyle(seat: number): SeatStyle {
  return SEAT_STYLES[seat % SEAT_STYLES.length];
}

/** A see-through cream pattern, as an SVG `fill` to lay over a shape of any colour. */
export function pattern(name: PatternName): string {
  return `url(#pattern-${name})`;
}

/** The definitions behind `pattern`. The shell draws them once. */
export function Patterns() {
  return (
    <svg class="sr-only" style={{ top: 0 }} aria-hidden="true">
      {Object.entries(PATTERNS).map(([name, d]) => (
        <pattern key={name} id={`pattern-${name}`} width="8" height="8" patternUnits="userSpaceOnUse">
          <path d={d} fill="#fff6dd" opacity=".8" />
        </pattern>
      ))}
    </svg>
  );
}

/** A seat's emblem on a chip of its colour. */
export function SeatBadge({ seat, size = 24, ...placed }: Placed & { seat: number }) {
  const { colour, emblem } = seatStyle(seat);
  return (
    <Picture box={[32, 32]} size={size} {...placed}>
      <circle cx="16" cy="16" r="15" fill={colour} stroke={INK} stroke-width="1.5" />
      <circle cx="16" cy="16" r="13.3" fill="none" stroke="#fff6dd" stroke-opacity=".55" />
      <Icon name={emblem} x={7} y={7} size={18} colour="#fff6dd" />
    </Picture>
  );
}
