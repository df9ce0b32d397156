import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { seatName } from "../app/server.ts";
import { complain, toast } from "../app/Toast.tsx";
import type { Visit } from "../table/visit.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Button } from "../ui/fields.tsx";

function consequence({ seats, seat }: Table): string {
  if (seats.length > 2) return "A bot plays your seat to the end, and the result says that you resigned.";
  const other = seats.find((player) => player.seat !== seat);
  return `The game ends now, and ${other ? `${seatName(other.name)} wins` : "you lose"}.`;
}

export function ResignButton({ visit: { table, connection }, onDone }: { visit: Visit; onDone(): void }) {
  const [asking, setAsking] = useState(false);
  if (!table.view || table.result || table.seat === null || table.seats[table.seat].resigned) return null;
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>Resign</Button>
      {asking && (
        <Confirm
          verb="Resign"
          title="Resign this game?"
          onYes={() => connection.api.resign(table.round).then(onDone, complain)}
          onClose={() => setAsking(false)}
        >
          {consequence(table)} You cannot take it back.
        </Confirm>
      )}
    </>
  );
}

/** Says so when somebody else resigns a game that goes on. */
export function useResignations({ seats, seat, result }: Table): void {
  const gone = seats.filter(({ resigned }) => resigned);
  const known = useRef(gone);
  useLayoutEffect(() => {
    const latest = gone.find((player) => !known.current.some((was) => was.seat === player.seat));
    if (latest && latest.seat !== seat && !result) toast(`${latest.name} has resigned. A bot plays on.`);
    known.current = gone;
  }, [gone.length]);
}
