/** What lies over the board: a pause, the countdown, the final score. */
import { Link } from "../app/router.tsx";
import { gameEntry } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { Result } from "../board.ts";
import { isFirstGame, oneTap } from "../home/playNow.ts";
import { Button } from "../ui/fields.tsx";
import { saveFile } from "../ui/files.tsx";
import { useSecondsLeft } from "../ui/hooks.ts";
import type { Company } from "./Avatar.tsx";
import { Score } from "./Score.tsx";
import type { Visit } from "./visit.ts";

/** The routes as a player, or else as the host. */
export function playerApi({ table, connection, host }: Visit) {
  return table.seat === null ? host : connection.api;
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

export function Interval({ visit }: { visit: Visit }) {
  const { status, clock, at, held } = visit.table;
  const api = playerApi(visit);
  if (status === "countdown" && clock) return <Countdown deadline={at + clock.ms} />;
  if (status !== "paused") return null;
  return (
    <div class="veil night">
      <h2>Paused</h2>
      {!held && <p>Play goes on when a player is back.</p>}
      {held && api && (
        <Button look="primary" icon="play" onClick={() => api.pause(false).catch(complain)}>Resume</Button>
      )}
    </div>
  );
}

export function Ending(
  { visit, result, company, onNext }: { visit: Visit; result: Result; company: Company; onNext(): void },
) {
  const { id, round, seat, game } = visit.table;
  const api = playerApi(visit);
  const entry = gameEntry(game)!;
  const saveRecord = async () => saveFile(`sundown-${game}.json`, await visit.connection.api.record(round));
  return (
    <div class="veil" tabIndex={0}>
      <Score result={result} company={company}>
        {api && (
          <Button look="primary" icon="rotate" onClick={() => api.rematch(round).catch(complain)}>
            Rematch
          </Button>
        )}
        {visit.host && isFirstGame(entry, visit.table) && (
          <Button
            icon="play"
            onClick={() => visit.host?.setUp(oneTap(entry, false)).catch(complain)}
          >
            Play the full game
          </Button>
        )}
        {visit.host && <Button icon="cards" onClick={onNext}>Another game</Button>}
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
