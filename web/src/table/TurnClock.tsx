/** Turn clocks, which every reader sees. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { toast } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { GameEvent } from "../board.ts";
import { useSecondsLeft } from "../ui/hooks.ts";
import { Fuse } from "./Dock.tsx";
import { isTimeout } from "./playback.ts";

export const HOUR = 60 * 60;
export const DAY = 24 * HOUR;

/** A clock's length: "30 s", "3 min", "12 hours", "14 days". */
export function lengthOf(seconds: number): string {
  const [unit, word] = ([[DAY, "day"], [HOUR, "hour"]] as const).find(([unit]) => seconds % unit === 0) ?? [];
  if (unit) return `${seconds / unit} ${word}${seconds === unit ? "" : "s"}`;
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

function timeLeft(seconds: number): string {
  if (seconds < 1000) return `${seconds} s`;
  if (seconds < 2 * HOUR) return `${Math.round(seconds / 60)} min`;
  return seconds < 2 * DAY ? `${Math.round(seconds / HOUR)} h` : `${Math.round(seconds / DAY)} days`;
}

/** That seat's clock, or else the one that runs out first. */
export function TurnClock({ table, seat, fuse }: { table: Table; seat: number | null; fuse?: boolean }) {
  const clocks = table.turn_clocks.toSorted((a, b) => Number(b.running) - Number(a.running) || a.ms - b.ms);
  const clock = clocks.find((clock) => clock.seat === seat) ?? clocks.at(0);
  const deadline = clock?.running ? table.at + clock.ms : 0;
  const left = useSecondsLeft(deadline);
  if (!clock) return null;
  const text = timeLeft(clock.running ? left : Math.ceil(clock.ms / 1000));
  const whose = `${table.seats[clock.seat].name}’s clock${clock.running ? "" : ", stopped"}`;
  return (
    <>
      {fuse && clock.running && clock.seat === seat && (
        <Fuse key={deadline} deadline={deadline} total={clock.total_ms} silent />
      )}
      <span class="seconds turn-clock" role="timer" aria-label={`${whose}: ${text}`}>
        <Icon name={clock.running ? "clock" : "pause"} size={15} />
        {text}
      </span>
    </>
  );
}

/** Says so when a clock moves for someone, as the move itself looks like any other. */
export function useTimeoutNotice(events: GameEvent[]): void {
  const heard = useRef(events.length);
  useLayoutEffect(() => {
    const news = events.slice(heard.current).filter(isTimeout);
    heard.current = events.length;
    if (news.length) toast(news.slice(-3).map(({ text }) => text).join(" "));
  }, [events.length]);
}
