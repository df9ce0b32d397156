/** The eight outlaws and the Sheriff. */
import { CAST, type Look, Portrait, seatStyle } from "../../kit.ts";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

const { drifter, cowgirl, gambler, singer, vaquero, gunslinger, prospector, kid } = CAST;
const OUTLAWS: Look[] = [drifter, cowgirl, gambler, singer, vaquero, gunslinger, prospector, kid];

export function outlawLook(seat: number): Look {
  return { ...OUTLAWS[seat], coat: seatStyle(seat).colour };
}

export function isSheriff(seat: number, view: View): boolean {
  return seat === view.outlaws.length;
}

export function lookOf(seat: number, view: View): Look {
  return isSheriff(seat, view) ? CAST.marshal : outlawLook(seat);
}

export function nameOf(seat: number, { seats }: Props): string {
  return seats[seat]?.role ?? "Sheriff";
}

export function Face({ seat, view, size }: { seat: number; view: View; size?: number }) {
  const backdrop = isSheriff(seat, view) ? "#d9dde2" : seatStyle(seat).tint;
  return <Portrait class="mw-face" look={lookOf(seat, view)} backdrop={backdrop} size={size} />;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
