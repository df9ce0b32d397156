/** Keeping the reader with the game: the tab's title, a sound, the keyboard's focus, time to read. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { gameTitle } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import type { Result } from "../board.ts";
import { useTitle } from "../ui/hooks.ts";
import { playSound } from "../ui/sound.ts";
import type { Visit } from "./visit.ts";

/** A shorter wait is one step of the same turn, and needs no bell. */
const WAITED_MS = 2500;
const GLANCE_MS = 10_000;

export function useTurnSignal(table: Table, shown: boolean, live: boolean): void {
  const yours = !!table.prompt && !live;
  useTitle(`${yours ? "★ Your turn · " : ""}${gameTitle(table.game)} · Sundown`);
  const ringing = yours && (shown || document.hidden);
  const since = useRef(performance.now());
  useLayoutEffect(() => {
    if (ringing && performance.now() - since.current > WAITED_MS) playSound("turn");
    since.current = performance.now();
  }, [ringing]);
}

export function useEndSound(result: Result | null, seat: number | null): void {
  const heard = useRef(!!result);
  useLayoutEffect(() => {
    if (result && !heard.current) playSound(seat === null || result.winners.includes(seat) ? "win" : "lose");
    heard.current = !!result;
  }, [!result]);
}

let usesKeys = false;
addEventListener("keydown", () => usesKeys = true, true);
addEventListener("pointerdown", () => usesKeys = false, true);

/** When a redraw takes away the focused button, the focus goes to the next move, or waits on the prompt. */
export function useKeptFocus(racing: boolean): void {
  useLayoutEffect(() => {
    // A race has its own key, and a screen reader must be left to read the card.
    if (racing) return;

    const frame = requestAnimationFrame(() => {
      const line = document.querySelector<HTMLElement>(".dock-line");
      const focused = document.activeElement;
      if (!usesKeys || (focused !== document.body && focused !== line && !focused?.matches(":disabled"))) {
        return;
      }
      (document.querySelector<HTMLElement>("button[data-action], [data-result] button") ?? line)?.focus();
    });
    return () => cancelAnimationFrame(frame);
  });
}

/**
 * Holds a real-time game while its only person reads the opening cards or a sheet. If the cards are left untouched it
 * starts anyway, by calling `onUnread`.
 */
export function useReadingPause(
  { table, connection }: Visit,
  reading: boolean,
  touched: boolean,
  onUnread: () => void,
) {
  const alone = table.seat !== null && table.seats.filter(({ kind }) => kind === "human").length === 1;
  const holding = reading && alone && !table.result;
  // Requests take turns, so that a sheet opened just after another is not undone by that one's resuming.
  const ours = useRef({ requests: Promise.resolve<unknown>(null), holds: 0 }).current;
  useLayoutEffect(() => {
    // A pause that the reader asked for is theirs to end.
    if (!holding || (table.held && !ours.holds)) return;
    ours.holds++;
    ours.requests = ours.requests.then(() => connection.api.pause(true)).catch(complain);
    return () => {
      // A failure here leaves the Resume button.
      ours.requests = ours.requests.then(() => connection.api.pause(false)).catch(() => null)
        .then(() => ours.holds--);
    };
  }, [holding]);
  useLayoutEffect(() => {
    if (!holding || touched) return;
    const timer = setTimeout(onUnread, GLANCE_MS);
    return () => clearTimeout(timer);
  }, [holding, touched]);
  return holding;
}
