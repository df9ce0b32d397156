import { useState } from "preact/hooks";
import type { CompanionEntry } from "../api/schema.ts";
import { Loading, Notice, sentence } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { RulesLayer, searchRules } from "../app/RulesSheet.tsx";
import { theme } from "../app/settings.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Button, Choice, IconButton } from "../ui/fields.tsx";
import { FileButton, readText } from "../ui/files.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { ArtContext, loadArt } from "./pictures.tsx";
import { download } from "./saves.ts";
import { ScreenView } from "./ScreenView.tsx";
import { useCompanion, useWakeLock } from "./useCompanion.ts";

export function CompanionPage({ entry: { game, game_title, title } }: { entry: CompanionEntry }) {
  const { answer, error, send, ...draft } = useCompanion(game);
  const art = useLoaded(() => loadArt(game), [game]);
  const [sheet, setSheet] = useState<"menu" | "restart" | null>(null);
  const look = useStore(theme);
  const close = () => setSheet(null);
  const open = (file: File) => readText(file).then((save) => send({ save })).then(close, complain);
  useTitle(`${title} · ${game_title} · Sundown`);
  useWakeLock();

  const fault = error ?? art.error;
  const saveButton = <Button icon="download" onClick={() => download(game)}>Save to a file</Button>;
  const restart = sheet === "restart" && (
    <Confirm
      title="Start a new game?"
      verb="New game"
      onYes={() => send(error ? { save: null } : { do: "restart" })}
      onClose={close}
    >
      This one will be gone.{!error && " Your names and corrections stay."}
    </Confirm>
  );
  if (fault) {
    return (
      <Notice title="This game will not open">
        <p>{sentence(fault.message)}</p>
        <div class="row even">
          <Button look="primary" onClick={() => location.reload()}>Try again</Button>
          {saveButton}
          <Button onClick={() => setSheet("restart")}>New game</Button>
        </div>
        {restart}
      </Notice>
    );
  }
  if (!answer || !art.value) return <Loading />;
  return (
    <div class="companion">
      <header class="top night">
        <Link to="?companion" class="btn icon quiet" label="All companions">
          <Icon name="left" />
        </Link>
        <h1>{title}</h1>
        <IconButton icon="search" label="Search the rules" onClick={searchRules} />
        <IconButton icon="menu" label="Menu" onClick={() => setSheet("menu")} />
      </header>
      <ArtContext.Provider value={art.value}>
        <ScreenView
          game={game}
          answer={answer}
          send={send}
          onNewGame={() => setSheet("restart")}
          {...draft}
        />
      </ArtContext.Provider>
      {sheet === "menu" && (
        <Sheet title={game_title} onClose={close}>
          <div class="stack">
            <p class="muted">Every step is saved on this device. A file takes the game to another.</p>
            <Button icon="rotate" onClick={() => setSheet("restart")}>New game</Button>
            {saveButton}
            <FileButton onFile={open}>Open a saved file</FileButton>
            <Choice
              label="Look"
              value={look}
              choices={[["auto", "Auto"], ["light", "Day"], ["dark", "Night"]]}
              onChange={(value) => theme.set(value)}
            />
          </div>
        </Sheet>
      )}
      {restart}
      <RulesLayer game={game} />
    </div>
  );
}
