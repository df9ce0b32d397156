import { SeatBadge, seatStyle } from "../art/seats.tsx";
import type { AnyBoard, Seat } from "../board.ts";

/** What it takes to draw and name the seats. */
export interface Company {
  board: AnyBoard;
  view: object;
  seats: Seat[];
  /** The reader's seat. */
  seat: number | null;
}

export function Avatar({ company: { board, view }, seat }: { company: Company; seat: number }) {
  const style = board.seatStyle?.(seat, view) ?? seat;
  const face = board.avatar?.(seat, view);
  const { tint, colour } = seatStyle(style);
  return (
    <span
      class="avatar"
      aria-hidden="true"
      style={face ? { background: tint, borderColor: colour } : { border: 0 }}
    >
      {face ?? <SeatBadge seat={style} />}
    </span>
  );
}

/** Who plays a seat, unless its name says so already. */
export function playerOf({ role, name }: Seat): string {
  return role && role !== name ? name : "";
}

/** "Doc (Ann)": a seat's name, beside its player's. */
export function fullName(seat: Seat, note = ""): string {
  const { role, name } = seat;
  const aside = [playerOf(seat), note].filter(Boolean).join(", ");
  return (role || name) + (aside && ` (${aside})`);
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
