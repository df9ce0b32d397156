import { useLayoutEffect, useRef } from "preact/hooks";
import { DAY, HOUR, lengthOf } from "../table/TurnClock.tsx";
import { Choice } from "../ui/fields.tsx";

const SHORT = [30, 60, 180];
const LONG = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

/** The seconds for a turn: a few for an evening, or hours and days. */
export function ClockField({ value, onChange }: { value: number | null; onChange(to: number | null): void }) {
  const long = value !== null && value >= HOUR ? value : null;
  const short = SHORT.map((seconds): [number, string] => [seconds, lengthOf(seconds)]);
  const length = useRef<HTMLLabelElement>(null), first = useRef(long);
  useLayoutEffect(() => {
    // The sheet's foot may hide it, and `scrollIntoView` would move the sheet's own frame too.
    if (!first.current) length.current?.closest(".sheet-body")?.scrollBy(0, 2 * length.current.offsetHeight);
  }, [!long]);
  return (
    <>
      <Choice
        label="Turn clock"
        help={`${
          long ? "It runs while everyone is away. " : ""
        }When it runs out, safe moves finish the turn.`}
        value={value}
        choices={[[null, "None"], ...short, [long ?? DAY, "Days"]]}
        onChange={onChange}
      />
      {long && (
        <label ref={length} class="field">
          <b>Time for a turn</b>
          <select value={long} onChange={(event) => onChange(Number(event.currentTarget.value))}>
            {[...new Set([...LONG, long])].map((seconds) => (
              <option key={seconds} value={seconds}>{lengthOf(seconds)}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
