import { useState } from "preact/hooks";
import { api, tableApi } from "../api/calls.ts";
import type { TableSummary } from "../api/schema.ts";
import { forget, hostSecret, places } from "../app/places.ts";
import { Link } from "../app/router.tsx";
import { gameTitle, hostKey, meetServer, seatName, server } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { IconButton } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { ClearTables } from "./ClearTables.tsx";
import { Cover } from "./Cover.tsx";

const RECENT = 50;
const TO_RESUME = 3;
const STATUS = { lobby: "In the lobby", playing: "Resume", over: "Finished", unreadable: "Cannot be read" };

function ago(time: number): string {
  const minutes = Math.round((Date.now() / 1000 - time) / 60);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}

async function ownTables(): Promise<TableSummary[]> {
  const ids = Object.keys(places.value).slice(-RECENT);
  return ids.length ? (await api.tables(ids)).tables.toSorted((a, b) => b.updated - a.updated) : [];
}

/** Null for all but the host. A restart may have changed the key, so the server is asked about it anew. */
async function everyTable(): Promise<TableSummary[] | null> {
  if (hostKey()) await meetServer();
  return hostKey() ? (await api.allTables(hostKey())).tables : null;
}

function SavedTable({ table: { id, game, status, names, updated } }: { table: TableSummary }) {
  const [asking, setAsking] = useState(false);
  const secret = hostSecret(id);
  const verb = secret ? "Delete" : "Forget";
  const remove = async () => {
    if (secret) await tableApi(id, secret).remove();
    forget(id);
  };
  return (
    <li class="panel">
      <Link to={`/t/${id}`}>
        <Cover game={game} />
        <span>
          <b>{gameTitle(game)}</b>
          <small>{STATUS[status]} · {ago(updated)}</small>
          <small class="one-line">{names.filter(Boolean).map(seatName).join(", ")}</small>
        </span>
      </Link>
      <IconButton
        icon="trash"
        label={`${verb} this table of ${gameTitle(game)}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          verb={verb}
          title={`${verb} this table?`}
          onYes={() => remove().catch(complain)}
          onClose={() => setAsking(false)}
        >
          {secret
            ? "It ends for everyone at it, and its records go too."
            : "The game goes on for the others, but this device loses its seat."}
        </Confirm>
      )}
    </li>
  );
}

function List({ tables }: { tables: TableSummary[] }) {
  return <ul class="saved">{tables.map((table) => <SavedTable key={table.id} table={table} />)}</ul>;
}

/** The latest games on this device that are not over. */
export function Resume() {
  const { value = [] } = useLoaded(ownTables, [useStore(places)]);
  const open = value.filter(({ status }) => status === "playing" || status === "lobby").slice(0, TO_RESUME);
  return open.length
    ? (
      <section aria-label="Games to resume">
        <List tables={open} />
      </section>
    )
    : null;
}

/** For the host every table on the server; for anyone else, those of this device. */
export function AllTables() {
  const key = useStore(server)?.key;
  const [clearings, setClearings] = useState(0);
  const { value, error } = useLoaded(
    async () => await everyTable() ?? ownTables(),
    [useStore(places), clearings],
  );
  if (error) return <p class="problem" role="alert">{error.message}</p>;
  if (!value) return null;
  if (!value.length) return <p>No table has been opened yet.</p>;
  return (
    <div class="stack">
      {key && <ClearTables tables={value} hostKey={key} onCleared={() => setClearings(clearings + 1)} />}
      <List tables={value} />
    </div>
  );
}
