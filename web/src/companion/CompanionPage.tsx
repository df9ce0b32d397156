import { useState } from "preact/hooks";
import { ApiError } from "../api/calls.ts";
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
import { Unreachable } from "./Unreachable.tsx";
import { useCompanion, useWakeLock } from "./useCompanion.ts";

export function CompanionPage({ entry: { game, game_title, title, options } }: { entry: CompanionEntry }) {
  const { answer, error, send, ...draft } = useCompanion(game);
  const art = useLoaded(() => loadArt(game), [game]);
  const [sheet, setSheet] = useState<"menu" | "restart" | null>(null);
  const [file, setFile] = useState<{ name: string; save: string }>();
  const look = useStore(theme);
  const close = () => setSheet(null);
  const open = async (picked: File) => {
    const save = await readText(picked);
    close();
    if (answer?.can_undo || answer?.can_redo) setFile({ name: picked.name, save });
    else send({ save });
  };
  useTitle(`${title} · ${game_title} · Sundown`);
  useWakeLock();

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
  // Only a refusal of the request itself says anything about the save.
  const damaged = error instanceof ApiError && error.status === 400;
  if (art.error || (error && !damaged)) return <Unreachable error={error} />;
  if (error) {
    return (
      <Notice title="This game will not open">
        <p>{sentence(error.message)}</p>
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
            <FileButton onFile={(picked) => open(picked).catch(complain)}>Open a saved file</FileButton>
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
      {file && (
        <Confirm
          title="Replace this game?"
          verb="Open the file"
          onYes={() => send({ save: file.save })}
          onClose={() => setFile(undefined)}
        >
          The game in {file.name} will take its place. To keep this one, save it to a file first.
        </Confirm>
      )}
      <RulesLayer game={game} options={options} />
    </div>
  );
}
