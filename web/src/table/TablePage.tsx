/** `/t/{id}`: connects as whoever holds the device, and shows the lobby, the cover or the game. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Connection, ELSEWHERE } from "../api/connection.ts";
import { tableApi } from "../api/calls.ts";
import { DeadEnd, Loading, Notice } from "../app/Notice.tsx";
import { addToken, dropToken, forget, hostSecret, tokensAt } from "../app/places.ts";
import { RulesLayer } from "../app/RulesSheet.tsx";
import { gameEntry } from "../app/server.ts";
import { toast } from "../app/Toast.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { closeExplanation } from "../ui/Explain.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { useBoard } from "./BoardBox.tsx";
import { Game } from "./Game.tsx";
import type { Visit } from "./visit.ts";

function Handover({ name, onReady }: { name: string; onReady(): void }) {
  useTitle(`Pass to ${name}`);
  useLayoutEffect(() => document.querySelector<HTMLElement>(".notice-page button")?.focus(), []);
  return (
    <Notice title={`Pass to ${name}`}>
      <p>Everyone else, eyes on the horizon.</p>
      <Button look="primary" icon="eye" onClick={onReady}>I am {name}: show my hand</Button>
    </Notice>
  );
}

function Elsewhere({ onTake }: { onTake(): void }) {
  return (
    <Notice title="Open in another tab">
      <p>A game is played in one tab at a time. Every move is saved.</p>
      <Button look="primary" icon="play" onClick={onTake}>Play here</Button>
    </Notice>
  );
}

export function TablePage({ id, television }: { id: string; television: boolean }) {
  const [tokens, setTokens] = useState(television ? [] : tokensAt(id));
  // On a shared device: whose turn it is to hold it, and whether they have lifted the cover.
  const [holder, setHolder] = useState<{ token: string; covered: boolean } | null>(null);
  const token = holder?.covered ? null : holder?.token ?? tokens[0] ?? null;
  const [attempt, setAttempt] = useState(0);
  const connection = useMemo(() => new Connection(id, token), [token, attempt]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  const table = useStore(connection.table);
  const refusal = useStore(connection.refusal);
  const lost = useStore(connection.lost);
  const { board, error } = useBoard(table?.game);

  // Seats can change in each lobby. Only their numbers are kept of these answers.
  const shared = tokens.length > 1;
  const [deal, setDeal] = useState("");
  const dealt = table ? (table.status === "lobby" ? "" : String(table.round)) : deal;
  const { value: seating } = useLoaded(async () => {
    const seatOf = async (token: string) => (await tableApi(id, token).read()).seat;
    return shared && deal ? { deal, seats: await Promise.all(tokens.map(seatOf)) } : undefined;
  }, [tokens, deal, lost]);
  const seats = seating?.deal === dealt ? seating.seats : null;
  const passTo = (seat: number | null) => {
    closeExplanation();
    setHolder({ token: tokens[seats!.indexOf(seat)], covered: true });
  };
  useLayoutEffect(() => {
    setDeal(dealt);
    setHolder(null);
  }, [dealt]);
  useLayoutEffect(() => {
    if (!seats || holder || !table) return;
    if (table.result || gameEntry(table.game)?.live) return setHolder({ token: tokens[0], covered: false });
    passTo(
      seats.find((seat) => seat !== null && table.seats[seat].acting) ?? seats.find((seat) =>
        seat !== null
      ) ?? null,
    );
  }, [seats, holder, table]);

  useLayoutEffect(() => {
    if (refusal?.status === 404) forget(id);
    if (refusal?.status !== 401 || !token) return;
    toast("That seat is no longer yours, so you are watching.");
    dropToken(id, token);
    setHolder(null);
    setTokens(tokensAt(id));
  }, [refusal]);

  if (refusal?.status === ELSEWHERE) return <Elsewhere onTake={() => setAttempt(attempt + 1)} />;
  if (refusal && refusal.status !== 401) {
    return (
      <DeadEnd
        title={refusal.status === 404 ? "No such table" : "This table cannot be opened"}
        error={refusal.message}
      />
    );
  }
  if (error) {
    return <DeadEnd title="The board did not load" error="Check the connection, then reload the page" />;
  }
  if (!table || !board || (shared && dealt && !holder)) {
    return <Loading text={lost ? "Looking for the server…" : ""} />;
  }
  if (holder?.covered) {
    const name = table.seats[seats?.[tokens.indexOf(holder.token)] ?? -1]?.name ?? "the next player";
    return <Handover name={name} onReady={() => setHolder({ ...holder, covered: false })} />;
  }

  const secret = television ? null : hostSecret(id);
  const visit: Visit = {
    table,
    connection,
    television,
    host: secret ? tableApi(id, secret) : null,
    sharing: seats && !gameEntry(table.game)?.live
      ? { seats: seats.filter((seat) => seat !== null), passTo }
      : null,
    async join(name) {
      addToken(id, (await tableApi(id).join({ name, shared: tokens.length > 0 })).token);
      setTokens(tokensAt(id));
    },
  };
  return (
    <>
      {table.view
        ? <Game key={`${table.round} ${token} ${table.seat}`} visit={visit} board={board} />
        : <Lobby visit={visit} board={board} />}
      {lost && <p class="banner" role="alert">Connection lost. Reconnecting…</p>}
      <RulesLayer game={table.game} players={table.seats.length} options={table.options} />
    </>
  );
}
