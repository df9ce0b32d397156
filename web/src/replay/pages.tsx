/** The two ways into a replay: a table's finished game, and a record from a file. */
import { api, tableApi } from "../api/calls.ts";
import type { Replay } from "../api/schema.ts";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { onDemand } from "../app/onDemand.tsx";
import { tokensAt } from "../app/places.ts";
import { address, go } from "../app/router.tsx";
import { hostKey } from "../app/server.ts";
import { readText } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { kept } from "../ui/store.ts";

const ReplayView = onDemand(async () => (await import("./ReplayView.tsx")).ReplayView);

/** It is kept for the tab, so that a reload opens it again. */
export const openedRecord = kept<{ text: string } | null>("record.1", null, "sessionStorage");

/** The replay that showed the file to be a record. */
let checked: { text: string; replay: Replay } | undefined;

export async function openRecord(file: File): Promise<void> {
  const text = await readText(file);
  checked = { text, replay: await api.openRecord(text, hostKey()) };
  openedRecord.set({ text });
  go("/?record");
}

export function RecordPage({ text, seat = 0, exit = "/" }: { text: string; seat?: number; exit?: string }) {
  const open = () => api.openRecord(text, hostKey());
  const known = checked?.text === text ? checked.replay : undefined;
  const { value: replay = known, error } = useLoaded(async () => known ?? await open(), []);
  if (error) return <DeadEnd title="No replay" error={error.message} />;
  if (!replay) return <Loading />;
  return <ReplayView {...{ replay, seat, exit }} reopen={open} record={() => Promise.resolve(text)} />;
}

export function TableReplayPage({ id, round }: { id: string; round: number }) {
  const open = () => tableApi(id).replay(round);
  const { value, error } = useLoaded(() => Promise.all([open(), tableApi(id, tokensAt(id)[0]).read()]), []);
  if (error) return <DeadEnd title="No replay" error={error.message} />;
  if (!value) return <Loading />;
  const [replay, table] = value;
  // On a shared device, the link says who was holding it.
  const asked = address.value.searchParams.get("seat");
  const seat = asked ? Number(asked) : table.seat;
  const known = seat !== null && seat in replay.seats;
  const record = () => tableApi(id).record(round);
  return <ReplayView {...{ replay, record }} reopen={open} seat={known ? seat : null} exit={`/t/${id}`} />;
}
