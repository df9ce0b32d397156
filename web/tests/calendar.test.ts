import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import {
  firstTries,
  onTime,
  shareLine,
  shifted,
  streak,
  today,
  type Try,
  untilMidnight,
} from "../src/daily/calendar.ts";

const END = { seat: 1, scores: [2750, 1500, 900], winners: [0], helped: false };

function tried(date: string, at = `${date}T12:00Z`, end: Try["end"] | null = END): Try {
  return { id: at, format: 1, updated: 0, date, started: Date.parse(at), end: end ?? undefined };
}

const streakOn = (date: string, ...tries: Try[]) => streak(firstTries(tries), date);

test("the day turns at the device's midnight", () => {
  const last = new Date(2027, 11, 31, 23, 59, 59);
  deepStrictEqual([today(last), untilMidnight(last)], ["2027-12-31", 1000]);
  strictEqual(today(new Date(last.getTime() + 1000)), "2028-01-01");
  strictEqual(shifted("2028-03-01", -1), "2028-02-29");
});

test("a try is on time while it is that date anywhere", () => {
  const moments = ["02-28T23:59+14:00", "03-01T00:00+14:00", "03-01T23:59-12:00", "03-02T00:00-12:00"];
  deepStrictEqual(moments.map((at) => onTime(tried("2027-03-01", `2027-${at}`))), [false, true, true, false]);
});

test("a streak waits for today, and ends with a missed day", () => {
  const tries = [tried("2027-02-28"), tried("2027-03-01")];
  deepStrictEqual(["01", "02", "03"].map((day) => streakOn(`2027-03-${day}`, ...tries)), [2, 2, 0]);
});

test("a day played later does not mend a streak", () => {
  const late = tried("2027-03-02", "2027-03-04T12:00Z");
  strictEqual(streakOn("2027-03-03", tried("2027-03-01"), late, tried("2027-03-03")), 1);
});

test("crossing the date line costs no day", () => {
  // Los Angeles on the 1st, and Sydney on the morning of the 3rd.
  const skipped = tried("2027-03-02", "2027-03-03T08:00+11:00");
  strictEqual(streakOn("2027-03-03", tried("2027-03-01", "2027-03-01T20:00-08:00"), skipped), 2);
  // Sydney on the 2nd, and Honolulu, where it is still the 1st.
  strictEqual(streakOn("2027-03-01", tried("2027-03-01"), tried("2027-03-02", "2027-03-02T08:00+11:00")), 2);
});

test("only the first try counts, in whatever order backups bring them", () => {
  const [first, second] = [tried("2027-03-01", "2027-03-01T09:00Z", null), tried("2027-03-01")];
  deepStrictEqual([streakOn("2027-03-01", first, second), streakOn("2027-03-01", second, first)], [0, 0]);
});

test("the line to share tells the player's own result, and owns up to help", () => {
  strictEqual(
    shareLine("A Game", tried("2027-03-01"), 4),
    "Sundown daily, 1 March 2027: A Game. 2nd of 3, scoring 1,500. 4 days in a row.",
  );
  strictEqual(
    shareLine("A Game", tried("2027-03-01", "2027-04-01T12:00Z", { ...END, helped: true }), 0),
    "Sundown daily, 1 March 2027: A Game. 2nd of 3, scoring 1,500 (with help, played later).",
  );
});
