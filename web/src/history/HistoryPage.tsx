/** `?history` lists the games, `?history=GAME` is one game's page, and `&played=ID` opens a record. */
import { useState } from "preact/hooks";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { address, Link } from "../app/router.tsx";
import { catalog, gameEntry } from "../app/server.ts";
import { Icon } from "../art/Icon.tsx";
import { Cover } from "../home/Cover.tsx";
import { PuzzlesLink } from "../puzzles/Link.tsx";
import { RecordPage } from "../replay/pages.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { GameList } from "./GameList.tsx";
import { GamePage } from "./GamePage.tsx";
import { Page, stored } from "./Page.tsx";
import { counts, type Played, won } from "./tally.ts";
import { counted } from "./words.ts";

function summary(games: Played[]): string {
  const own = games.filter(counts), apart = games.length - own.length;
  if (!games.length) return "No finished game yet";
  return [
    own.length && `${counted(own.filter(won).length, "win")} in ${counted(own.length, "game")}`,
    apart && `${apart} counted apart`,
  ]
    .filter(Boolean).join(" · ");
}

function Overview({ games, onChange }: { games: Played[]; onChange(): void }) {
  return (
    <Page title="Your history">
      {!games.length && (
        <p class="note">Each game that you finish is kept here, to replay and to learn from.</p>
      )}
      <ul class="saved">
        {catalog.value.games.map(({ id, title }) => (
          <li key={id} class="panel">
            <Link to={`/?history=${id}`}>
              <Cover game={id} />
              <span>
                <b>{title}</b>
                <small>{summary(games.filter(({ game }) => game === id))}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <div class="row even">
        <Link to="/?daily" class="btn">
          <Icon name="sun" /> Daily deal
        </Link>
        <PuzzlesLink />
      </div>
      <GameList games={games} onChange={onChange} titled />
      <p class="small muted">
        All this stays on this device. The backup, under Settings, takes it to another.
      </p>
    </Page>
  );
}

function KeptReplay({ id, exit }: { id: string; exit: string }) {
  const { value, error } = useLoaded(
    () => stored((stores) => Promise.all([stores.get("games", id), stores.get("records", id)])),
    [id],
  );
  if (error) return <DeadEnd title="No replay" error={error.message} />;
  if (!value) return <Loading />;
  const [game, record] = value;
  if (!game || !record) {
    return <DeadEnd title="No replay" error="That game is not in this device’s history" />;
  }
  return <RecordPage text={record.text} seat={game.seat} exit={exit} />;
}

function Lists({ game }: { game: string }) {
  const [changes, setChanges] = useState(0);
  const { value: games, error } = useLoaded(
    async () => (await stored((stores) => stores.getAll("games"))).sort((a, b) => a.finished - b.finished),
    [changes],
  );
  if (error) return <DeadEnd title="No history" error={error.message} />;
  if (!games) return <Loading />;
  const entry = gameEntry(game), onChange = () => setChanges(changes + 1);
  return entry
    ? (
      <GamePage
        key={game}
        entry={entry}
        games={games.filter((one) => one.game === game)}
        onChange={onChange}
      />
    )
    : <Overview games={games} onChange={onChange} />;
}

export default function HistoryPage() {
  const { searchParams } = useStore(address);
  const game = searchParams.get("history") ?? "", played = searchParams.get("played");
  const exit = game ? `/?history=${encodeURIComponent(game)}` : "/?history";
  return played ? <KeptReplay key={played} id={played} exit={exit} /> : <Lists game={game} />;
}
