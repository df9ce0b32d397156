import { useLayoutEffect, useState } from "preact/hooks";
import { api, tableApi } from "../api/calls.ts";
import type { TableSummary } from "../api/schema.ts";
import { forget, hostSecret, places } from "../app/places.ts";
import { Link } from "../app/router.tsx";
import { gameEntry, gameTitle, hostKey, meetServer, seatName, server } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { listOf } from "../table/Avatar.tsx";
import { classes } from "../ui/classes.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { IconButton } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { ClearTables } from "./ClearTables.tsx";
import { Cover } from "./Cover.tsx";
import { awaited, forHome, inOrder, waitsForYou } from "./standing.ts";

const RECENT = 100;
const REFRESH_MS = 20_000;
const STATUS = { lobby: "In the lobby", playing: "Resume", over: "Finished", unreadable: "Cannot be read" };

const isLive = (game: string) => !!gameEntry(game)?.live;

/** A time from now, such as "2 days ago" or "in 3 hours". What is left is never rounded up. */
function when(time: number): string {
  const minutes = Math.trunc((time - Date.now() / 1000) / 60);
  const words = new Intl.RelativeTimeFormat("en");
  if (!minutes) return time * 1000 > Date.now() + 5000 ? "in under a minute" : "just now";
  if (Math.abs(minutes) < 60) return words.format(minutes, "minute");
  if (Math.abs(minutes) < 48 * 60) return words.format(Math.trunc(minutes / 60), "hour");
  return words.format(Math.trunc(minutes / (24 * 60)), "day");
}

function ending({ names, resigned, yours }: TableSummary, winners: number[]): string {
  const isYou = (seat: number) => yours.length === 1 && yours[0] === seat;
  if (!winners.length) return resigned.some(isYou) ? "You resigned" : "The automa won";
  const who = winners.map((seat) =>
    resigned.includes(seat) ? `${names[seat]}’s bot` : isYou(seat) ? "You" : seatName(names[seat])
  );
  return `${listOf(who)} won`;
}

function standing(table: TableSummary): string {
  const { status, names, updated, due } = table;
  if (waitsForYou(table, isLive) && due) return `Time runs out ${when(due)}`;
  const others = waitsForYou(table, isLive) ? [] : awaited(table, isLive).map((seat) => names[seat]);
  const words = others.length ? `Waiting for ${listOf(others)}` : STATUS[status];
  return `${words} · ${when(Math.min(updated, Date.now() / 1000))}`;
}

async function ownTables(): Promise<TableSummary[]> {
  const held = Object.entries(places.value).slice(-RECENT).map(([id, { tokens }]) => [id, tokens]);
  return held.length ? inOrder((await api.ownTables(Object.fromEntries(held))).tables, isLive) : [];
}

/** Rises now and then while the page is in sight, and when it comes back into sight. */
function useGlances(): number {
  const [glances, setGlances] = useState(0);
  useLayoutEffect(() => {
    const glance = () => document.hidden || setGlances((count) => count + 1);
    const timer = setInterval(glance, REFRESH_MS);
    document.addEventListener("visibilitychange", glance);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", glance);
    };
  }, []);
  return glances;
}

/** Null for all but the host. A restart may have changed the key, so the server is asked about it anew. */
async function everyTable(): Promise<TableSummary[] | null> {
  if (hostKey()) await meetServer();
  if (!hostKey()) return null;
  const [own, { tables }] = await Promise.all([ownTables(), api.allTables(hostKey())]);
  const known = new Map(own.map((table) => [table.id, table]));
  return inOrder(tables.map((table) => known.get(table.id) ?? table), isLive);
}

function SavedTable({ table }: { table: TableSummary }) {
  const { id, game, names, winners } = table;
  const waits = waitsForYou(table, isLive);
  const [asking, setAsking] = useState(false);
  const secret = hostSecret(id);
  const verb = secret ? "Delete" : "Forget";
  const remove = async () => {
    if (secret) await tableApi(id, secret).remove();
    forget(id);
  };
  return (
    <li class={classes("panel", waits && "waits")}>
      <Link to={`/t/${id}`}>
        <Cover game={game} />
        <span>
          <b>{gameTitle(game)}</b> {waits && <b class="chip printed">Your turn</b>}
          {winners && <b class="chip">{ending(table, winners)}</b>}
          <small>{standing(table)}</small>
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

/** This device's games, those that wait for it first. */
export function Resume() {
  const { value = [] } = useLoaded(ownTables, [useStore(places), useGlances()]);
  const shown = forHome(value, isLive, Date.now() / 1000);
  return shown.length
    ? (
      <section aria-label="Games to resume">
        <List tables={shown} />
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
