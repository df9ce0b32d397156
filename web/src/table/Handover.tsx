import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { Notice } from "../app/Notice.tsx";
import { Button } from "../ui/fields.tsx";
import { useTitle } from "../ui/hooks.ts";
import { TurnClock } from "./TurnClock.tsx";
import type { Local } from "./useDevice.ts";

interface Props {
  table: Table;
  people: Local[];
  /** The seat that the device was passed to. It counts for as long as that seat is to move. */
  passedTo: number | null;
  onLift(person: Local): void;
}

/** The cover of a shared device. It follows the table, as a clock or a bot may move meanwhile. */
export function Handover({ table, people, passedTo, onLift }: Props) {
  const needed = people.filter(({ seat }) => table.seats[seat!].acting && !table.seats[seat!].bot);
  const next = needed.find(({ seat }) => seat === passedTo) ?? needed.at(0);
  const title = next ? `Pass to ${next.name}` : "Hands are hidden";
  const missed = table.events.findLast(({ kind }) => kind === "timeout");
  const justMissed = missed &&
    !table.events.slice(table.events.indexOf(missed)).some(({ seat }) =>
      typeof seat === "number" && seat !== missed.seat
    );
  useTitle(title);
  useLayoutEffect(() => document.querySelector<HTMLElement>(".notice-page button")?.focus(), []);
  return (
    <Notice title={title}>
      <p>{next ? "Everyone else, eyes on the horizon." : "Nobody on this device is to move yet."}</p>
      {justMissed && <p role="status">{missed.text}</p>}
      <TurnClock table={table} seat={next?.seat ?? null} />
      {next && (
        <Button key={next.id} look="primary" icon="eye" onClick={() => onLift(next)}>
          I am {next.name}: show my hand
        </Button>
      )}
      {people.filter((person) => person !== next).map((person) => (
        <Button
          key={person.id}
          look="quiet"
          onClick={() => onLift(person)}
        >
          I am {person.name}
        </Button>
      ))}
    </Notice>
  );
}
