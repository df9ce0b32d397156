/** The board's own bits of state: covering on time, pointing, and the keys. */
import { useLayoutEffect, useState } from "preact/hooks";
import { playSound, useMarked } from "../../kit.ts";
import type { Glimpse, View } from "./schema.ts";
import type { Move, Props } from "./types.ts";

/** In a review or a puzzle no clock runs, and the cards stay face up. */
export const isStill = (view: View) => view.ms === null && view.phase !== "over";

/** In a replay nobody is acting, and a card shows for as long as the reader stays on its move. */
const isRunning = ({ seats }: Props) => seats.some((seat) => seat.acting);

/** The reader has a seat in a game that is being played. */
export const inPlay = (board: Props) => board.seat !== null && isRunning(board);

/** The faces that may be drawn now. The server covers them too, but its word may come late (MO-58). */
export function useGlimpse(board: Props): Glimpse | null {
  const { glimpse, serial } = board.view;
  const [spent, setSpent] = useState<number | null>(null);
  const timed = !!glimpse && isRunning(board) && !isStill(board.view);
  useLayoutEffect(() => {
    setSpent(null);
    if (!timed) return;
    const timer = setTimeout(() => setSpent(serial), glimpse.ms);
    return () => clearTimeout(timer);
  }, [serial, timed]);
  return spent === serial ? null : glimpse;
}

export interface Pointing {
  first: number | null;
  pairWith(seat: number): Move | undefined;
  pick(seat: number): void;
}

/** Null unless the reader must name two piles. */
export function usePointing({ actions, act, prompt, view }: Props): Pointing | null {
  const [picked, setPicked] = useState<{ prompt: string; seat: number } | null>(null);
  const marked = useMarked();
  const naming = view.phase === "naming" && !marked ? prompt?.id : undefined;
  useLayoutEffect(() => {
    if (naming) document.querySelector<HTMLElement>(".mo-target.lit")?.focus({ preventScroll: true });
  }, [naming]);
  if (!prompt || !naming) return null;
  const first = picked?.prompt === prompt.id ? picked.seat : null;
  const pairWith = (seat: number) =>
    actions.find((move) =>
      move.kind === "name" && first !== null && move.seats.includes(first) && move.seats.includes(seat)
    );
  const pick = (seat: number) => {
    if (!view.seats[seat]?.pile) return;
    playSound("tap");
    if (first === null || first === seat) {
      return setPicked(first === null ? { prompt: prompt.id, seat } : null);
    }
    const pair = pairWith(seat);
    if (pair) act(pair);
  };
  return { first, pairWith, pick };
}

const LATE_HIT_MS = 2000;

/** When the game ends the focus goes to "Rematch", which a late hit on the space bar must not press. */
function useLateHits(over: boolean) {
  useLayoutEffect(() => {
    if (!over) return;
    const signal = AbortSignal.timeout(LATE_HIT_MS);
    for (const kind of ["keydown", "keyup"] as const) {
      addEventListener(kind, (event) => event.key === " " && event.preventDefault(), { signal });
    }
  }, [over]);
}

/** The space bar hits the badge, and the digits point at the seats in `order`. */
export function useKeys(board: Props, pointing: Pointing | null, order: number[]) {
  const { actions, act } = board;
  useLateHits(!!board.result);
  useLayoutEffect(() => {
    if (board.paused || !inPlay(board)) return;
    const press = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.("dialog, input, select")) return;
      if (event.key === " " && !isStill(board.view)) {
        event.preventDefault();
        const hit = actions.find((move) => move.kind === "hit");
        if (hit && !event.repeat) act(hit);
      } else if (pointing && !event.repeat && /^[1-6]$/.test(event.key)) {
        pointing.pick(order[Number(event.key) - 1]);
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
