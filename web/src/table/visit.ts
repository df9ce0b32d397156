import type { Connection, Table } from "../api/connection.ts";
import { type TableApi, tableApi } from "../api/calls.ts";
import { seatName } from "../app/server.ts";
import type { Seat } from "../board.ts";
import type { Local } from "./useDevice.ts";

/** This device's stay at a table. */
export interface Visit {
  /** The newest answer. What is on screen may be behind it, during playback. */
  table: Table;
  connection: Connection;
  /** The routes as the host, when this device may use them. */
  host: TableApi | null;
  television: boolean;
  /** Who plays on this device, its owner first. */
  people: Local[];
  /** The game that the table has gone on to, while this device stays with the last one's score. */
  next: Table | null;
  /** Leaves this game for the next, as soon as there is one. */
  moveOn(): void;
  /** When several people share the device: their seats, and the way to cover it for the next one. */
  sharing: { seats: number[]; passTo(seat: number): void } | null;
}

/** The routes as one of this device's people, if there is such a person. */
export function apiOf({ table, people }: Visit, wanted: (person: Local) => boolean): TableApi | null {
  const person = people.find(wanted);
  return person ? tableApi(table.id, person.token) : null;
}

export function seatsOf({ seats }: Table): Seat[] {
  return seats.map(({ seat, name, role, kind, bot, acting, connected }) => ({
    seat,
    name: kind === "bot" ? seatName(name) : name,
    role,
    acting,
    bot: bot !== null,
    away: kind === "human" && !connected,
  }));
}
