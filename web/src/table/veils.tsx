/** What lies over the board: a pause, the countdown, the final score. */
import { Link } from "../app/router.tsx";
import { gameEntry, gameTitle } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { Result } from "../board.ts";
import { isFirstGame, oneTap } from "../home/playNow.ts";
import { Button } from "../ui/fields.tsx";
import { saveFile } from "../ui/files.tsx";
import { useSecondsLeft } from "../ui/hooks.ts";
import { type Company, listOf } from "./Avatar.tsx";
import { Score } from "./Score.tsx";
import type { Visit } from "./visit.ts";

/** The routes as a player, or else as the host. */
export function playerApi({ table, connection, host }: Visit) {
  return table.person === null ? host : connection.api;
}

function Countdown({ deadline }: { deadline: number }) {
  const left = Math.max(1, useSecondsLeft(deadline));
  return (
    <div class="veil night" role="timer">
      <h2>Get ready</h2>
      <b key={left} class="count display">{left}</b>
    </div>
  );
}

/** Whom the table is waiting for, apart from the reader: in a sentence, and as a list of names. */
export function awaitedOthers({ awaited, seats, seat }: Visit["table"]): { text: string; names: string } {
  const others = awaited.filter((other) => other.seat !== seat);
  const named = (why?: string) =>
    listOf(others.filter((other) => !why || other.why === why).map((other) => seats[other.seat].name));
  const said = [
    named("lost") && `The connection to ${named("lost")} is lost.`,
    named("unready") && `Waiting for ${named("unready")} to be ready.`,
  ];
  return { text: said.filter(Boolean).join(" "), names: named() };
}

export function Interval({ visit }: { visit: Visit }) {
  const { status, clock, at, held_by, awaited, seat, round } = visit.table;
  const api = playerApi(visit);
  if (status === "countdown" && clock) return <Countdown deadline={at + clock.ms} />;
  if (status !== "paused") return null;
  const unready = awaited.some((other) => other.seat === seat && other.why === "unready");
  const { text, names } = awaitedOthers(visit.table);
  return (
    <div class="veil waiting-room night">
      <h2>{unready ? "Ready?" : "Paused"}</h2>
      <p role="status">
        {unready
          ? "Nothing starts until everyone is."
          : held_by
          ? `${held_by} paused the game. ${text}`
          : text || "Play goes on when a player is back."}
      </p>
      {unready && (
        <Button look="primary" icon="check" onClick={() => api?.ready(round, true).catch(complain)}>
          I’m ready
        </Button>
      )}
      {!unready && held_by && api && (
        <Button
          look="primary"
          icon="play"
          onClick={() => api.pause(false).catch(complain)}
        >
          Resume
        </Button>
      )}
      {!unready && names && api && (
        <>
          <Button icon="bot" onClick={() => api.goOn().catch(complain)}>Go on without {names}</Button>
          <p class="small">A bot then plays for them until they take their seat back.</p>
        </>
      )}
    </div>
  );
}

/** What may follow the final score. */
function Onward({ visit, onNext }: { visit: Visit; onNext(): void }) {
  const { table, next, host, moveOn } = visit;
  const api = playerApi(visit);
  const entry = gameEntry(table.game)!;
  if (next) {
    const again = next.game === table.game && next.view;
    return (
      <Button look="primary" icon="next" onClick={moveOn}>
        {again ? `${api ? "Join" : "Watch"} the rematch` : `Go to the next game: ${gameTitle(next.game)}`}
      </Button>
    );
  }
  if (table.daily) {
    return (
      <Link to={`/?daily=${table.daily}`} class="btn primary">
        <Icon name="sun" size={18} />See how the bots did
      </Link>
    );
  }
  const rematch = (swap: boolean) => (moveOn(), api?.rematch(table.round, swap).catch(complain));
  const full = () => host?.setUp({ ...oneTap(entry, false), turn_seconds: table.turn_seconds });
  return (
    <>
      {api && <Button look="primary" icon="rotate" onClick={() => rematch(false)}>Rematch</Button>}
      {api && entry.sides.length > 1 && table.seats.length > 1 && (
        <Button
          icon="mirror"
          onClick={() => rematch(true)}
        >
          Swap sides
        </Button>
      )}
      {host && isFirstGame(entry, table) && (
        <Button icon="play" onClick={() => full()?.catch(complain)}>Play the full game</Button>
      )}
      {host && <Button icon="cards" onClick={onNext}>Another game</Button>}
    </>
  );
}

export function Ending(
  { visit, result, company, onNext }: { visit: Visit; result: Result; company: Company; onNext(): void },
) {
  const { id, round, seat, game } = visit.table;
  const entry = gameEntry(game)!;
  const saveRecord = async () => saveFile(`sundown-${game}.json`, await visit.connection.api.record(round));
  return (
    <div class="veil" tabIndex={0}>
      <Score result={result} company={company}>
        <Onward visit={visit} onNext={onNext} />
        {seat !== null && entry.has_review && (
          <Link to={`/t/${id}?replay=${round}&seat=${seat}&review`} class="btn">
            <Icon name="chart" size={18} />Review
          </Link>
        )}
        <Link to={`/t/${id}?replay=${round}`} class="btn">
          <Icon name="play" size={16} />Replay
        </Link>
        <Button icon="download" onClick={() => saveRecord().catch(complain)}>Save the record</Button>
      </Score>
    </div>
  );
}
