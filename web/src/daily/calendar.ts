/** Days, first tries and streaks. A date is text, as 2027-03-01. See docs/history.md. */
import type { Entry } from "../device/database.ts";
import { type Finish, finishText } from "../history/tally.ts";

/** One go at a daily deal. Its id is its table's. */
export interface Try extends Entry {
  format: 1;
  date: string;
  /** Milliseconds since 1970. */
  started: number;
  end?: Finish & { helped: boolean };
}

const HOUR = 3_600_000, DAY = 24 * HOUR;
/** The clocks of the world run from 14 hours ahead of UTC to 12 behind. */
const AHEAD = 14 * HOUR, BEHIND = 12 * HOUR;

const dateAt = (utc: number) => new Date(utc).toISOString().slice(0, 10);

/** By this device's own calendar. */
export function today(now = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function untilMidnight(now = new Date()): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

export function shifted(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY);
}

export function spoken(date: string, form: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Date(date).toLocaleDateString("en-GB", { ...form, timeZone: "UTC" });
}

/** Whether it was still that date somewhere in the world. So no journey can cost a day. */
export function onTime({ date, started }: Pick<Try, "date" | "started">): boolean {
  const midnight = Date.parse(date);
  return midnight - AHEAD <= started && started < midnight + DAY + BEHIND;
}

/** By date, the try that counts: the first to be started, on whichever device. */
export function firstTries(tries: Try[]): Map<string, Try> {
  return new Map(tries.toSorted((a, b) => b.started - a.started).map((one) => [one.date, one]));
}

/** The days in a row, up to `date`, whose first try was started on time and has been finished. */
export function runUpTo(date: string, firsts: Map<string, Try>): number {
  const kept = (one?: Try) => one?.end && onTime(one);
  let days = 0;
  while (kept(firsts.get(shifted(date, -days)))) days++;
  return days;
}

/** Today's deal may still be to come, and after a journey west tomorrow's may be done. */
export function streak(firsts: Map<string, Try>, date = today()): number {
  return Math.max(...[-1, 0, 1].map((days) => runUpTo(shifted(date, days), firsts)));
}

/** It names no card, no move and no other seat's score. */
export function shareLine(title: string, one: Try, days: number): string {
  const notes = [one.end!.helped && "with help", !onTime(one) && "played later"].filter(Boolean).join(", ");
  return [
    `Sundown daily, ${spoken(one.date)}: ${title}.`,
    `${finishText(one.end!)}${notes && ` (${notes})`}.`,
    days > 1 && `${days} days in a row.`,
  ].filter(Boolean).join(" ");
}
