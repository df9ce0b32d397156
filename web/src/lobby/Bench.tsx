import { botLabel, gameEntry } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { apiOf, type Visit } from "../table/visit.ts";
import { IconButton } from "../ui/fields.tsx";

/** Those who sit this game out. The host may put any of them in another player's place. */
export function Bench({ visit }: { visit: Visit }) {
  const { table, host } = visit;
  const benched = table.people.filter(({ seat }) => seat === null);
  if (!benched.length) return null;
  return (
    <>
      <h3>Sitting this game out</h3>
      <ul class="seats bench">
        {benched.map(({ id, name, shared }) => {
          const own = apiOf(visit, (person) => person.id === id);
          const barred = shared && gameEntry(table.game)?.live;
          return (
            <li key={id}>
              <span class="who">
                <b>{name}</b> {barred && <small>needs a device of their own: Menu, Move my seat</small>}
              </span>
              {host && !barred && (
                <select
                  aria-label={`A seat for ${name}`}
                  value=""
                  onChange={(event) => host.seatPerson(id, Number(event.currentTarget.value)).catch(complain)}
                >
                  <option value="">Play instead of…</option>
                  {table.seats.map(({ seat, name, kind }) => (
                    <option key={seat} value={seat}>{kind === "bot" ? botLabel(name) : name}</option>
                  ))}
                </select>
              )}
              {(own ?? host) && (
                <IconButton
                  icon="close"
                  label={`Remove ${name}`}
                  onClick={() => (own ?? host)!.removePerson(id).catch(complain)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
