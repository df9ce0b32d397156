import { useMemo } from "preact/hooks";
import type { AnyBoard, GameEvent, Seat } from "../board.ts";
import { Naming } from "./naming.ts";

/** A table's `Naming`, and the events on screen in its words. */
export function useNaming(
  board: AnyBoard,
  seats: Seat[],
  isPerson: (seat: Seat) => boolean,
  shown: { events: GameEvent[]; event: GameEvent | null },
) {
  const naming = useMemo(
    () => new Naming(seats, board.ownNames ? seats.filter(isPerson) : []),
    [JSON.stringify(seats.map(({ role, name }) => [role, name]))],
  );
  const events = useMemo(() => shown.events.map(naming.event), [shown.events, naming]);
  return { naming, events, event: shown.event && naming.event(shown.event) };
}
