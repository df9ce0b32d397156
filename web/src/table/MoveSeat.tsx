import { useState } from "preact/hooks";
import { Invite } from "../lobby/Invite.tsx";
import { server } from "../app/server.ts";
import { Choice } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import type { Visit } from "./visit.ts";

/** The link that takes one of this device's people to another. Its owner takes the host's controls along. */
export function MoveSeat({ visit: { table, people, host, sharing } }: { visit: Visit }) {
  const [chosen, setChosen] = useState(table.person);
  // In play the link would open a hand, so it is only for whoever has lifted the cover.
  const movable = sharing ? people.filter(({ id }) => id === table.person) : people;
  const person = movable.find(({ id }) => id === chosen) ?? movable.at(0);
  const hosting = !!host && person === people[0] && server.value?.guests !== false;
  const { error } = useLoaded(async () => hosting && person && await host.makeHost(person.id), [person?.id]);
  if (!person) return null;
  return (
    <div class="stack">
      {movable.length > 1 && (
        <Choice
          label="Whose seat"
          value={person.id}
          choices={movable.map(({ id, name }) => [id, name])}
          onChange={setChosen}
        />
      )}
      <p>
        Open this link on the other device. It works once, and the seat then leaves this one.{" "}
        {hosting && !error && "The host’s controls go along. "}Keep it to yourself.
      </p>
      {error && <p class="problem" role="alert">{error.message}</p>}
      <Invite id={table.id} token={person.token} />
    </div>
  );
}
