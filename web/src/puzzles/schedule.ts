/** When a puzzle comes back. */

const HOUR_MS = 60 * 60 * 1000;
/** After one right answer in a row, after two, and so on. The next one retires it. */
const WAIT_DAYS = [3, 14];
/** So that it is there again at about the same time of day. */
const EARLY_HOURS = 4;

export interface Progress {
  /** Right answers in a row. */
  solved: number;
  /** From when it is set again, in milliseconds since 1970; null once it is learnt. */
  due: number | null;
}

export const isDue = ({ due }: Progress, now: number) => due !== null && due <= now;

/** An answer before its time changes nothing, as it is still fresh in mind. */
export function answered(before: Progress, right: boolean, now: number): Progress {
  if (right && !isDue(before, now)) return { solved: before.solved, due: before.due };
  const days = right ? WAIT_DAYS.at(before.solved) : 1;
  return {
    solved: right ? before.solved + 1 : 0,
    due: days === undefined ? null : now + (24 * days - EARLY_HOURS) * HOUR_MS,
  };
}
