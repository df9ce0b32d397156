/** When the table goes on to another game, each device follows in its own time. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { kept, useStore } from "../ui/store.ts";

/** By table, the round that this device played in and has not seen the end of. */
const unfinished = kept<Record<string, number>>("unfinished", {});

function note(id: string, round?: number): void {
  const { [id]: was, ...others } = unfinished.value;
  if (was !== round) unfinished.set(round ? { ...others, [id]: round } : others);
}

/** `shown` stays at a final score until `moveOn`. A television cannot be tapped, so it `follows` at once. */
export function useLinger(id: string, table: Table | null, playing: boolean, follows: boolean) {
  const [left, setLeft] = useState(0);
  const ended = useRef<Table | null>(null);
  const last = ended.current;
  const stays = !follows && !!table && !!last && last.round < table.round && last.round > left;
  if (table && !stays) ended.current = table.result ? table : null;
  const open = useStore(unfinished)[id];
  const missed = !follows && !stays && table && open < table.round && open > left ? open : null;
  useLayoutEffect(() => {
    if (!table || stays || missed || follows) return;
    if (table.result) note(id);
    else if (table.view && playing) note(id, table.round);
  }, [table?.round, table?.status, playing, stays, missed]);
  const shown = stays ? last : table;
  return {
    shown,
    next: stays ? table : null,
    missed,
    moveOn() {
      setLeft(missed ?? shown?.round ?? 0);
      note(id);
    },
  };
}
