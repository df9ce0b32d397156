/** The two ways into a replay: a table's finished game, and a record from a file. */
import { api, tableApi } from "../api/calls.ts";
import type { Replay } from "../api/schema.ts";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { tokensAt } from "../app/places.ts";
import { address, go } from "../app/router.tsx";
import { hostKey } from "../app/server.ts";
import { readText } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Store } from "../ui/store.ts";
import { ReplayView } from "./ReplayView.tsx";

export const openedRecord = new Store<{ text: string; replay: Replay } | null>(null);

export async function openRecord(file: File): Promise<void> {
  const text = await readText(file);
  openedRecord.set({ text, replay: await api.openRecord(text, hostKey()) });
  go("/?record");
}

export function RecordPage({ text, replay }: { text: string; replay: Replay }) {
  return <ReplayView replay={replay} reopen={() => api.openRecord(text, hostKey())} seat={0} exit="/" />;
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
  return <ReplayView replay={replay} reopen={open} seat={known ? seat : null} exit={`/t/${id}`} />;
}
