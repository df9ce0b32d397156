/** Telling the table that this device's people are ready, so that clocks and races may start. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tableApi } from "../api/calls.ts";
import type { Table } from "../api/connection.ts";
import { gameEntry } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import type { Local } from "./useDevice.ts";
import type { Visit } from "./visit.ts";

/** Under a turn clock, people are ready as soon as their device has come to the game. */
export function useReadyForTurns(table: Table | null, people: Local[] | null, lost: boolean): void {
  const timed = !!table?.view && !table.result && !!table.turn_seconds && !gameEntry(table.game)?.live;
  // It is said in every game, since a person who joined by a script is waited for only once they have said it.
  const here = timed ? people ?? [] : [];
  useLayoutEffect(() => {
    for (const { token } of here) tableApi(table!.id, token).ready(table!.round, true).catch(() => null);
  }, [here.map(({ id }) => id).join(), table?.round, lost]);
}

/** In real time, nobody is ready while they read the opening cards. In company they must say so. */
export function useReadyToRace({ table, connection, people }: Visit, reading: boolean): void {
  const racing = gameEntry(table.game)!.live && table.seat !== null && !table.result;
  const alone = table.seats.filter(({ kind }) => kind === "human").length === 1;
  const said = people.some(({ id, ready }) => id === table.person && ready);
  // Requests take turns, so that the last word stands.
  const ours = useRef({ requests: Promise.resolve<unknown>(null), read: false }).current;
  useLayoutEffect(() => {
    if (!racing || !(reading || ours.read || alone || said)) return;
    ours.read ||= reading;
    ours.requests = ours.requests.then(() => connection.api.ready(table.round, !reading)).catch(complain);
  }, [racing, reading]);
}
