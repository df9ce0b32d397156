/** `/t/{id}`: connects as whoever holds the device, and shows the lobby, the cover or the game. */
import "./company.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { ELSEWHERE } from "../api/connection.ts";
import { type TableApi, tableApi } from "../api/calls.ts";
import { DeadEnd, Loading, Notice } from "../app/Notice.tsx";
import { arriving, finishMove, forget, hostSecret } from "../app/places.ts";
import { RulesLayer } from "../app/RulesSheet.tsx";
import { complain } from "../app/Toast.tsx";
import { ChatLayer } from "../days/Chat.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { closeExplanation } from "../ui/Explain.tsx";
import { Button } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";
import { useBoard } from "./BoardBox.tsx";
import { Game } from "./Game.tsx";
import { Handover } from "./Handover.tsx";
import { MissedEnding } from "./PastGames.tsx";
import { rivals, useDevice } from "./useDevice.ts";
import { useLinger } from "./useLinger.ts";
import { useReadyForTurns } from "./useReady.ts";
import type { Visit } from "./visit.ts";

interface Props {
  id: string;
  television: boolean;
}

function Elsewhere({ onTake }: { onTake(): void }) {
  return (
    <Notice title="Open in another tab">
      <p>A game is played in one tab at a time. Every move is saved.</p>
      <Button look="primary" icon="play" onClick={onTake}>Play here</Button>
    </Notice>
  );
}

/** A seat is on its way from another device. */
function Arrival({ id }: { id: string }) {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    if (!failed) finishMove(id).catch((error) => (complain(error), setFailed(true)));
  }, [failed]);
  if (!failed) return <Loading text="Fetching your seat…" />;
  return (
    <Notice title="Your seat has not arrived">
      <Button look="primary" onClick={() => setFailed(false)}>Try again</Button>
    </Notice>
  );
}

export function TablePage(props: Props) {
  return props.id in useStore(arriving) ? <Arrival id={props.id} /> : <Stay {...props} />;
}

function Stay({ id, television }: Props) {
  const { connection, table: latest, refusal, people, shared, setReader, retry } = useDevice(id, television);
  const lost = useStore(connection.lost);
  const playing = !!people?.some(({ seat }) => seat !== null);
  const { shown: table, next, missed, moveOn } = useLinger(id, latest, playing, television);
  const { board, error } = useBoard(table?.game);
  useReadyForTurns(missed || !board ? null : table, people, lost);

  // On a shared device: who has lifted the cover in this game, or else whom it was passed to.
  const [cover, setCover] = useState<{ round?: number; lifted?: string; passedTo?: number }>({});
  const { lifted, passedTo = null } = cover.round === table?.round ? cover : {} as typeof cover;
  const hiding = table && people ? rivals(table, people) : [];
  const holder = people?.find(({ token }) => token === lifted);
  const reader = hiding.length ? holder : holder ?? people?.find(({ seat }) => seat !== null) ?? people?.[0];
  const switching = shared && !!people && !next && (reader?.token ?? null) !== connection.token;
  useLayoutEffect(() => void (switching && setReader(reader?.token ?? null)), [switching, reader?.token]);

  useLayoutEffect(() => void (refusal?.status === 404 && forget(id)), [refusal]);

  if (refusal?.status === ELSEWHERE) return <Elsewhere onTake={retry} />;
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
  if (!table || !board || !people || switching) {
    return <Loading text={lost ? "Looking for the server…" : ""} />;
  }
  if (missed) return <MissedEnding id={id} round={missed} onDone={moveOn} />;
  if (hiding.length && !holder) {
    return (
      <Handover
        {...{ table, passedTo }}
        people={hiding}
        onLift={({ token }) => setCover({ round: table.round, lifted: token })}
      />
    );
  }

  const secret = television ? null : hostSecret(id) ?? people.find(({ host }) => host)?.token;
  const host = secret ? tableApi(id, secret) : null;
  // Whoever chooses the next game is ready to leave this one.
  const setUp: TableApi["setUp"] = (setup) => (table.view && moveOn(), host!.setUp(setup));
  const passTo = (seat: number) => {
    closeExplanation();
    setCover({ round: table.round, passedTo: seat });
  };
  const visit: Visit = {
    ...{ table, connection, television, people, next, moveOn },
    host: host && { ...host, setUp },
    sharing: hiding.length ? { seats: hiding.map(({ seat }) => seat!), passTo } : null,
  };
  return (
    <>
      {table.view
        ? <Game key={`${table.round} ${connection.token} ${table.seat}`} visit={visit} board={board} />
        : <Lobby visit={visit} board={board} />}
      {lost && <p class="banner" role="alert">Connection lost. Reconnecting…</p>}
      <ChatLayer visit={visit} />
      <RulesLayer game={table.game} players={table.seats.length} options={table.options} />
    </>
  );
}
