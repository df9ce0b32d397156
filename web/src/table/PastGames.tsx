/** The games that a table has seen, each with its score, its replay and its record. */
import { useLayoutEffect } from "preact/hooks";
import { tableApi } from "../api/calls.ts";
import type { PastGame } from "../api/schema.ts";
import { Loading, Notice } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { gameTitle, seatName } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { Button } from "../ui/fields.tsx";
import { saveFile } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";

function Played({ id, played: { round, game, names, scores, winners } }: { id: string; played: PastGame }) {
  const save = async () => saveFile(`sundown-${game}-${round}.json`, await tableApi(id).record(round));
  return (
    <section class="past-game" aria-label={`Game ${round}`}>
      <h3>Game {round}: {gameTitle(game)}</h3>
      {!scores.length && <p class="muted">Left before the end.</p>}
      <ul>
        {scores.map((score, seat) => (
          <li key={seat}>
            <span>
              {seatName(names[seat] ?? "")}{" "}
              {winners.includes(seat) && <Icon name="trophy" size={15} label="Winner" />}
            </span>
            <b>{score.toLocaleString("en")}</b>
          </li>
        ))}
      </ul>
      <div class="row even">
        <Link to={`/t/${id}?replay=${round}`} class="btn">
          <Icon name="play" size={16} />Replay
        </Link>
        <Button icon="download" label="Save the record" onClick={() => save().catch(complain)}>Record</Button>
      </div>
    </section>
  );
}

export function PastGames({ id }: { id: string }) {
  const { value, error } = useLoaded(() => tableApi(id).games(), [id]);
  if (error) return <p class="problem" role="alert">{error.message}</p>;
  return (
    <div class="stack">
      {value?.games.toReversed().map((played) => <Played key={played.round} id={id} played={played} />)}
    </div>
  );
}

/** For somebody who was away when their game ended, and finds the table at the next one. */
export function MissedEnding({ id, round, onDone }: { id: string; round: number; onDone(): void }) {
  const { value, error } = useLoaded(() => tableApi(id).games(), [id, round]);
  const played = value?.games.find((game) => game.round === round && game.scores.length);
  const nothing = !played && !!(value || error);
  useLayoutEffect(() => void (nothing && onDone()), [nothing]);
  if (!played) return <Loading />;
  return (
    <Notice title="How it ended">
      <Played id={id} played={played} />
      <Button look="primary" icon="next" onClick={onDone}>Go to the next game</Button>
    </Notice>
  );
}
