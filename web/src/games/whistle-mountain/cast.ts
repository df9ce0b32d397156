/** The four crews, the Outlaws and their blockers. A hat, an emblem and a pattern tell them apart. */
import { CAST, type Look, SEAT_STYLES } from "../../kit.ts";
import type { View } from "./schema.ts";

type SeatStyle = typeof SEAT_STYLES[number];

export interface Livery extends SeatStyle {
  /** Its place in `SEAT_STYLES`. */
  style: number;
  look: Look;
  /** The workers' hat, on a head at (20, 13). */
  hat: string;
}

function livery(style: number, look: Look, hat: string): Livery {
  return { ...SEAT_STYLES[style], style, look: { ...look, coat: SEAT_STYLES[style].colour }, hat };
}

export const CREWS = [
  livery(3, { ...CAST.cowgirl, hatColour: "#c9a3df" }, "M13 11q0-8 7-8t7 6l6 2z"),
  livery(
    2,
    { ...CAST.engineer, hat: "bowler", hatColour: "#35742f", hatPattern: undefined },
    "M10 11l4-2q0-7 6-7t6 7l4 2z",
  ),
  livery(5, CAST.gunslinger, "M8 11V9h6V5h12v4h6v2z"),
  livery(6, { ...CAST.banker, hatColour: "#0d747c", mouth: "smile" }, "M11 11V9h4L14 0h12l-1 9h4v2z"),
];
export const GANG = livery(0, CAST.bandit, "M5 6q3 3 8 2l2-6 5 1.5L25 2l2 6q5 1 8-2q0 6-15 6T5 6z");
export const BLOCKERS: Livery = { ...GANG, ...SEAT_STYLES[1], style: 1, emblem: "lock" };

export const SHIPS = ["Balloon", "Blimp", "Dreadnought"];

export function isGang({ outlaws, sides }: View, side: number | undefined): boolean {
  return !!outlaws && side === sides.length - 1;
}

export function liveryOf(view: View, side: number): Livery {
  return isGang(view, side) ? GANG : CREWS[side];
}
