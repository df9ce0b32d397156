/** The players' faces and colours, and their Fame. */
import { CAST, Icon, INK, Portrait, seatStyle } from "../../kit.ts";
import type { Props } from "./types.ts";
import { isStill } from "./usePlay.ts";

const LOOKS = [CAST.cowgirl, CAST.marshal, CAST.prospector, CAST.drifter, CAST.gunslinger, CAST.gambler];
// Red and blue are left to the hats and scarves.
const STYLES = [6, 3, 2, 7, 5, 4];

export const styleIndex = (seat: number) => STYLES[seat];
export const styleOf = (seat: number) => seatStyle(styleIndex(seat));

export function Avatar({ seat, size }: { seat: number; size?: number }) {
  return <Portrait look={LOOKS[seat]} backdrop={styleOf(seat).tint} size={size} />;
}

/** A review's words call every seat by its name. */
export function nameOf({ seat: own, seats, view }: Props, seat: number): string {
  return seat === own && !isStill(view) ? "You" : seats[seat].role;
}

export function Fame({ size = 18, x, y }: { size?: number; x?: number; y?: number }) {
  return (
    <svg class="picture" viewBox="0 0 24 24" width={size} height={size} x={x} y={y} aria-hidden="true">
      <circle cx="12" cy="12" r="11" fill="#e3e7ea" stroke={INK} stroke-width="1.5" />
      <Icon name="star" x={4.5} y={4} size={15} colour="#59616e" />
    </svg>
  );
}
