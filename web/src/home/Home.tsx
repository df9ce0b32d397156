import { useState } from "preact/hooks";
import type { GameEntry } from "../api/schema.ts";
import { openTable } from "../app/places.ts";
import { href, Link } from "../app/router.tsx";
import { RulesLayer, searchRules } from "../app/RulesSheet.tsx";
import { catalog, isGuest, server } from "../app/server.ts";
import { SettingsForm } from "../app/SettingsForm.tsx";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { saves } from "../companion/saves.ts";
import { BackupForm } from "../device/BackupForm.tsx";
import { loadBoard } from "../games/registry.ts";
import { HistoryLinks } from "../history/Links.tsx";
import { NeedsServer } from "../lobby/Hosting.tsx";
import { SetupSheet } from "../lobby/SetupSheet.tsx";
import { openRecord } from "../replay/pages.tsx";
import { listOf } from "../table/Avatar.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { FileButton } from "../ui/files.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { Cover } from "./Cover.tsx";
import { Hero } from "./Hero.tsx";
import { oneTap, tried } from "./playNow.ts";
import { AllTables, Resume } from "./SavedTables.tsx";

function GameCard({ game, onSetUp }: { game: GameEntry; onSetUp(): void }) {
  const [busy, setBusy] = useState(false);
  const { id, title, player_limits: [fewest, most] } = game;
  const first = !useStore(tried).includes(id);
  const playNow = () => {
    setBusy(true);
    // Fetched while the table is laid. The table's page reports a failure.
    const board = loadBoard(id).catch(() => null);
    // A real-time table starts counting down at once, so its board must be here first.
    Promise.resolve(game.live && board).then(() => openTable(oneTap(game, first), 0)).then(() =>
      first && tried.set([...tried.value, id])
    ).catch(complain)
      .finally(() => setBusy(false));
  };
  return (
    <li class="game" data-game={id}>
      <Cover game={id} />
      {game.live && (
        <span class="chip printed">
          <Icon name="bolt" size={13} /> Real time
        </span>
      )}
      <div class="game-text">
        <h2>{title}</h2>
        <p>{game.tagline}</p>
        <div class="game-facts">
          <span>
            <Icon name="people" size={15} /> {fewest === most ? most : `${fewest}–${most}`} players
          </span>
          <span>
            <Icon name="clock" size={15} /> {game.minutes} min
          </span>
          <span>{first ? "Starts gently" : "The full game"}</span>
        </div>
        <div class="row">
          <Button look="primary" label={`Play now: ${title}`} disabled={busy} onClick={playNow}>
            Play now
          </Button>
          <Button icon="people" label={`Set up ${title}, with friends or bots`} onClick={onSetUp}>
            Set up
          </Button>
        </div>
      </div>
    </li>
  );
}

export function Home() {
  const [sheet, setSheet] = useState<"settings" | "tables" | GameEntry | null>(null);
  const close = () => setSheet(null);
  const { games } = catalog.value;
  const saved = useStore(saves), atTheBox = games.find(({ id }) => saved[id]?.playing);
  useTitle("Sundown");
  return (
    <div class="home">
      <header class="hero night">
        <Hero />
        <nav aria-label="Daily deal, rules and settings">
          <Link to="/?daily" class="btn quiet">
            <Icon name="sun" size={18} /> Daily
          </Link>
          <IconButton icon="search" label="Search the rules" onClick={searchRules} />
          <IconButton icon="sliders" label="Settings" onClick={() => setSheet("settings")} />
        </nav>
        <div class="hero-title">
          <h1>Sundown</h1>
          <p>Wild West board games, with friends or bots</p>
        </div>
      </header>
      <main>
        {isGuest() && <p class="note">Only the host can open a table here. Ask for an invitation link.</p>}
        <Resume />
        {atTheBox && (
          <Link to={`/?companion=${atTheBox.id}`} class="btn owners">
            <Icon name="phone" /> Back to your box of {atTheBox.title}
          </Link>
        )}
        <ul class="games">
          {games.map((game) => <GameCard key={game.id} game={game} onSetUp={() => setSheet(game)} />)}
        </ul>
        <HistoryLinks />
        <Link to="/?companion" class="btn owners">
          <Icon name="phone" /> Own the box? Open its companion
        </Link>
      </main>
      <footer class="credits">
        <div class="row">
          <FileButton onFile={(file) => openRecord(file).catch(complain)}>Open a record</FileButton>
          <Button icon="log" onClick={() => setSheet("tables")}>All tables</Button>
          <Link to="/?workshop" class="btn">
            <Icon name="cards" size={18} /> Workshop
          </Link>
        </div>
        {server.value?.guests === false && <NeedsServer />}
        <p>
          Sundown is an unofficial fan project, not made or endorsed by the games’ publishers, and uses none
          of their art or text. If you enjoy a game, buy the box:{" "}
          {listOf(games.map(({ title, publisher }) => `${title} (${publisher})`))}.{" "}
          <a href={href("/assets/licences.txt")}>Licences of the type and libraries</a>.
        </p>
      </footer>
      {sheet === "settings" && (
        <Sheet title="Settings" onClose={close}>
          <div class="stack">
            <SettingsForm />
            <BackupForm />
          </div>
        </Sheet>
      )}
      {sheet === "tables" && (
        <Sheet title="All tables" onClose={close}>
          <AllTables />
        </Sheet>
      )}
      {sheet && typeof sheet === "object" && <SetupSheet game={sheet} onClose={close} />}
      <RulesLayer />
    </div>
  );
}
