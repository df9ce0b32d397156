/** What the bots made of the player's seat. It is worked out once, piece by piece, and kept. */
import { useEffect, useState } from "preact/hooks";
import { api, type Pass } from "../api/calls.ts";
import type { Deal, Yardstick } from "../api/schema.ts";
import { DeadEnd, Loading, sentence } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { botLabel, isGuest } from "../app/server.ts";
import { Icon } from "../art/Icon.tsx";
import { stored } from "../history/Page.tsx";
import { type Finish, finishText } from "../history/tally.ts";
import { RecordPage } from "../replay/pages.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";

const LEVELS = ["medium", "hard"];

const keptGame = (date: string, level: string) =>
  stored((stores) => stores.get("yardsticks", `${date} ${level}`));

/** Null if `going` says no. */
async function playedBy({ date, seat }: Deal, level: string, pass: Pass, going: (moves: number) => boolean) {
  const known = await keptGame(date, level);
  if (known) return known;
  let piece: Yardstick = { moves: [], end: null };
  while (!piece.end) {
    if (!going(piece.moves.length)) return null;
    piece = await api.yardstick(date, level, piece.moves, pass);
  }
  const game = { id: `${date} ${level}`, format: 1 as const, updated: Date.now(), seat, ...piece.end };
  await stored((stores) => stores.put("yardsticks", game));
  return game;
}

export function Yardsticks({ deal, own, pass }: { deal: Deal; own: string; pass: Pass }) {
  const [found, setFound] = useState<Record<string, Finish | number>>({});
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    let wanted = !error;
    (async () => {
      for (const level of LEVELS) {
        const show = (state: Finish | number) => setFound((found) => ({ ...found, [level]: state }));
        const game = await playedBy(deal, level, pass, (moves) => (show(moves), wanted));
        if (game) show(game);
      }
    })().catch(setError);
    return () => void (wanted = false);
  }, [error]);
  return (
    <>
      <ul class="ledger-seats" aria-label="In your seat">
        <li>
          <b>You</b>
          <span>{own}</span>
        </li>
        {LEVELS.map((level) => {
          const state = found[level] ?? 0;
          return (
            <li key={level}>
              <b>{botLabel(level)}</b>
              {typeof state === "number"
                ? (
                  <span class="muted">
                    {error ? "–" : state ? `At move ${state}…` : "Playing your seat…"}
                  </span>
                )
                : (
                  <>
                    <span>{finishText(state)}</span>
                    {!isGuest() && (
                      <Link
                        to={`/?daily=${deal.date}&watch=${level}`}
                        class="btn icon quiet"
                        label={`Watch the ${level} bot’s game`}
                      >
                        <Icon name="eye" />
                      </Link>
                    )}
                  </>
                )}
            </li>
          );
        })}
      </ul>
      {error && <p class="problem" role="alert">{sentence(error.message)}</p>}
      {error && <Button onClick={() => setError(null)}>Ask the bots again</Button>}
    </>
  );
}

export function YardstickReplay({ date, level }: { date: string; level: string }) {
  const { value: game, error } = useLoaded(async () => await keptGame(date, level) ?? null, []);
  if (error || game === null) {
    return <DeadEnd title="No replay" error={error?.message ?? "Play that day’s deal first"} />;
  }
  return game ? <RecordPage text={game.record} seat={game.seat} exit={`/?daily=${date}`} /> : <Loading />;
}
