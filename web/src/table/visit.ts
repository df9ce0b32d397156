import type { Connection, Table } from "../api/connection.ts";
import type { TableApi } from "../api/calls.ts";
import { seatName } from "../app/server.ts";
import type { Seat } from "../board.ts";

/** This device's stay at a table. */
export interface Visit {
  /** The newest answer. What is on screen may be behind it, during playback. */
  table: Table;
  connection: Connection;
  /** The routes as the host, when this device may use them. */
  host: TableApi | null;
  television: boolean;
  /** Takes a seat for one more person on this device. */
  join(name: string): Promise<void>;
  /** When several people share the device: their seats, and the way to cover it for the next one. */
  sharing: { seats: number[]; passTo(seat: number): void } | null;
}

export function seatsOf({ seats }: Table): Seat[] {
  return seats.map(({ seat, name, role, kind, bot, acting, connected, shared }) => ({
    seat,
    name: kind === "bot" ? seatName(name) : name,
    role,
    acting,
    bot: bot !== null,
    away: kind === "human" && !connected && !shared,
  }));
}
