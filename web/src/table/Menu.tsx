import { useState } from "preact/hooks";
import { forget } from "../app/places.ts";
import { go, Link } from "../app/router.tsx";
import { gameEntry } from "../app/server.ts";
import { SettingsForm } from "../app/SettingsForm.tsx";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { AnyBoard } from "../board.ts";
import { ResignButton } from "../days/Resign.tsx";
import { NoticeSwitch } from "../days/TurnNotices.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { SetupSheet } from "../lobby/SetupSheet.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Button, Switch } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { MoveSeat } from "./MoveSeat.tsx";
import { cardsFor, Lessons } from "./Opening.tsx";
import { PastGames } from "./PastGames.tsx";
import type { Visit } from "./visit.ts";

export type MenuSheet = "menu" | "lessons" | "invite" | "move" | "games" | "setup" | "seats" | "log" | "hint";

interface Props {
  visit: Visit;
  board: AnyBoard;
  sheet: MenuSheet | null;
  onSheet(sheet: MenuSheet | null): void;
}

function MainMenu({ visit, onSheet }: Props) {
  const { table, host, connection, television, sharing, next } = visit;
  const [deleting, setDeleting] = useState(false);
  const remove = async () => {
    await host?.remove();
    forget(table.id);
    go("/", { replace: true });
  };
  return (
    <div class="stack">
      <div class="menu-list">
        <Button icon="help" onClick={() => onSheet("lessons")}>How to play</Button>
        {table.view && <Button icon="people" onClick={() => onSheet("seats")}>Players</Button>}
        <Button icon="link" onClick={() => onSheet("invite")}>
          {table.view ? "Invite to watch" : "Invite"}
        </Button>
        {sharing && (
          <Button
            icon="hidden"
            onClick={() => sharing.passTo(sharing.seats.find((seat) => seat !== table.seat)!)}
          >
            Hide my hand
          </Button>
        )}
        {connection.token && <Button icon="phone" onClick={() => onSheet("move")}>Move my seat</Button>}
        <Link to={`/t/${table.id}${television ? "" : "?tv"}`} class="btn">
          <Icon name="tv" size={18} />
          {television ? "Leave TV view" : "TV view"}
        </Link>
        {table.round > 1 && <Button icon="start" onClick={() => onSheet("games")}>Earlier games</Button>}
        {host && !next && <Button icon="cards" onClick={() => onSheet("setup")}>Another game</Button>}
        <ResignButton visit={visit} onDone={() => onSheet(null)} />
        {host && <Button icon="trash" onClick={() => setDeleting(true)}>Delete table</Button>}
      </div>
      <NoticeSwitch visit={visit} />
      {host && !gameEntry(table.game)?.live && (
        <Switch
          label="Hints"
          help="For everyone at the table."
          value={table.hints}
          onChange={(allowed) => host.allowHints(allowed).catch(complain)}
        />
      )}
      <SettingsForm />
      {deleting && (
        <Confirm
          verb="Delete"
          title="Delete this table?"
          onYes={() => remove().catch(complain)}
          onClose={() => setDeleting(false)}
        >
          It ends for everyone at it, and its records go too.
        </Confirm>
      )}
    </div>
  );
}

/** The table's menu, and the sheets that the lobby and the game share. */
export function Menu(props: Props) {
  const { visit: { table, host }, board, sheet, onSheet } = props;
  const game = gameEntry(table.game)!;
  const close = () => onSheet(null);
  const standIns = game.stand_ins && !table.custom_pack && <p class="note">{game.stand_ins}</p>;
  switch (sheet) {
    case "menu":
      return (
        <Sheet key={sheet} title="Menu" onClose={close}>
          <div class="stack">
            <MainMenu {...props} />
            {standIns}
          </div>
        </Sheet>
      );
    case "lessons":
      return (
        <Sheet key={sheet} title="How to play" onClose={close}>
          <div class="stack">
            <Lessons cards={cardsFor(board.opening, table.options)} />
            <p class="small">
              Lit pieces are your moves. Tap anything else, or hold a lit piece, to have it explained.
            </p>
            {standIns}
          </div>
        </Sheet>
      );
    case "invite":
      return (
        <Sheet key={sheet} title="Invite" onClose={close}>
          <div class="stack">
            <Invite id={table.id} />
          </div>
        </Sheet>
      );
    case "move":
      return (
        <Sheet key={sheet} title="Move my seat" onClose={close}>
          <MoveSeat visit={props.visit} />
        </Sheet>
      );
    case "games":
      return (
        <Sheet key={sheet} title="Earlier games" onClose={close}>
          <PastGames id={table.id} />
        </Sheet>
      );
    case "setup":
      return host && <SetupSheet game={game} at={{ table, host }} onClose={close} />;
    default:
      return null;
  }
}
