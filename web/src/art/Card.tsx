import type { ComponentChildren, CSSProperties } from "preact";
import { classes } from "../ui/classes.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { INK, Picture, type Placed } from "./Picture.tsx";

interface CardProps {
  /** In pixels; the card is 5 by 7. CSS can set `--card-width` on it instead. */
  width?: number;
  title?: ComponentChildren;
  /** Behind the title: dark enough for white text. */
  colour?: string;
  corner?: ComponentChildren;
  text?: ComponentChildren;
  class?: string;
  style?: CSSProperties;
  /** The picture. */
  children?: ComponentChildren;
}

/** A face-up card. It is HTML, so that its text wraps. */
export function Card({ width, title, colour, corner, text, class: name, style, children }: CardProps) {
  return (
    <span
      class={classes("card day", !!title && "titled", name)}
      style={{ "--card-width": width && `${width}px`, "--card-colour": colour, ...style }}
    >
      {title && <span class="card-title">{title}</span>}
      {corner !== undefined && <span class="card-corner">{corner}</span>}
      <span class="card-art">{children}</span>
      {text && <span class="card-text">{text}</span>}
    </span>
  );
}

/** A face-down card. */
export function CardBack({ width = 64, colour = "#74243a", emblem = "star", ...placed }: Placed & {
  width?: number;
  colour?: string;
  emblem?: IconName;
}) {
  return (
    <Picture box={[50, 70]} size={width * 1.4} {...placed}>
      <rect x=".6" y=".6" width="48.8" height="68.8" rx="5" fill="#fbf0d7" stroke={INK} stroke-width="1.2" />
      <rect x="3.5" y="3.5" width="43" height="63" rx="3" fill={colour} />
      <g fill="none" stroke="#f6cf7d" stroke-width=".8">
        <path d="M11 7h28q0 4 4 4v48q-4 0-4 4H11q0-4-4-4V11q4 0 4-4z" />
        <path d="M25 11l18 24-18 24L7 35z" fill="#000" fill-opacity=".22" />
        <circle cx="25" cy="35" r="11.5" fill={colour} />
      </g>
      <Icon name={emblem} x={17.5} y={27.5} size={15} colour="#f6cf7d" />
    </Picture>
  );
}

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value, size = 32, ...placed }: Placed & { value: number }) {
  return (
    <Picture box={[32, 32]} size={size} {...placed}>
      <rect x="1" y="1" width="30" height="30" rx="6" fill="#fffaea" stroke={INK} stroke-width="1.6" />
      {PIPS[value]?.map((pip) => (
        <circle key={pip} cx={8.5 + pip % 3 * 7.5} cy={8.5 + Math.floor(pip / 3) * 7.5} r="2.7" fill={INK} />
      ))}
    </Picture>
  );
}
