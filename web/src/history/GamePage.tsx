/** One game's page: the next step, wins, best scores, the chart and the games themselves. */
import { useState } from "preact/hooks";
import type { GameEntry } from "../api/schema.ts";
import { openTable } from "../app/places.ts";
import { Link } from "../app/router.tsx";
import { isGuest } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Button } from "../ui/fields.tsx";
import { GameList, replayPath } from "./GameList.tsx";
import { Page, Section } from "./Page.tsx";
import { Progress } from "./Progress.tsx";
import { bestScores, counts, figure, lineUps, nextStep, type Played, scoreOf, won } from "./tally.ts";
import { dayText, lineUpText, rivalsText } from "./words.ts";

const BEST = 3;

function NextStep({ entry, games }: { entry: GameEntry; games: Played[] }) {
  const [busy, setBusy] = useState(false);
  const { text, level } = nextStep(games, entry.levels);
  const play = () => {
    // Where one tap starts a solo game, there would be no seat for the bot.
    const { players, options } = entry.play_now.players > 1 ? entry.play_now : entry.first_game;
    setBusy(true);
    openTable({ game: entry.id, options, seats: ["human", ...Array(players - 1).fill(level)] }, 0)
      .catch(complain).finally(() => setBusy(false));
  };
  return (
    <Section title="Next step">
      <p>{text}</p>
      <Button look="primary" icon="play" disabled={busy} onClick={play}>Play against {level}</Button>
    </Section>
  );
}

function Wins({ games, levels }: { games: Played[]; levels: string[] }) {
  const tally = (some: Played[]) =>
    some.length ? `${figure(some.filter(won).length)} of ${figure(some.length)}` : "–";
  const apart = !games.every(counts);
  return (
    <Section title="Wins">
      <table>
        <thead>
          <tr>
            <th scope="col">Against</th>
            <th scope="col">Players</th>
            <th scope="col">Won</th>
            {apart && <th scope="col">Apart</th>}
          </tr>
        </thead>
        <tbody>
          {lineUps(games, levels).map(({ rivals, players, games }) => (
            <tr key={`${rivals} ${players}`}>
              <th scope="row">{rivalsText(rivals)}</th>
              <td>{players}</td>
              <td>{tally(games.filter(counts))}</td>
              {apart && <td class="muted">{tally(games.filter((game) => !counts(game)))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {apart && (
        <p class="small muted">
          Counted apart: games with a hint, an undo, a bot standing in or a pack, practice games, and second
          tries of a daily deal.
        </p>
      )}
    </Section>
  );
}

function Best({ games }: { games: Played[] }) {
  const best = bestScores(games, BEST);
  if (!best.length) return null;
  return (
    <Section title="Best scores">
      <ol class="ledger-links">
        {best.map((game) => (
          <li key={game.id}>
            <Link to={replayPath(game, game.game)}>
              <b>{figure(scoreOf(game))}</b>
              <span>{lineUpText(game.rivals, game.scores.length)}</span>
              <small class="muted">{dayText(game.finished)}</small>
            </Link>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function GamePage(
  { entry, games, onChange }: { entry: GameEntry; games: Played[]; onChange(): void },
) {
  const own = games.filter(counts);
  return (
    <Page title={entry.title} up="/?history">
      {!isGuest() && <NextStep entry={entry} games={games} />}
      {!games.length && (
        <p class="note">Each game that you finish is kept here, with your wins and best scores.</p>
      )}
      {games.length > 0 && <Wins games={games} levels={entry.levels} />}
      <Best games={games} />
      {own.length > 0 && <Progress games={own} levels={entry.levels} />}
      <GameList games={games} onChange={onChange} />
    </Page>
  );
}
