import type { Prompt } from "../api/schema.ts";
import { gameEntry } from "../app/server.ts";
import { complain } from "../app/Toast.tsx";
import { Icon } from "../art/Icon.tsx";
import type { AnyBoardProps } from "../board.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { ActionBar, type Claims } from "./ActionBar.tsx";
import { type Company, fullName, listOf } from "./Avatar.tsx";
import { Dock, Fuse, Speaker, SpeedButton } from "./Dock.tsx";
import { Announcer, EventText } from "./Log.tsx";
import { headline } from "./Score.tsx";
import { TurnClock } from "./TurnClock.tsx";
import { awaitedOthers, playerApi } from "./veils.tsx";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  company: Company;
  /** What the board is showing. */
  shown: AnyBoardProps;
  prompt: Prompt | null;
  /** When the prompt arrived. */
  at: number;
  claims: Claims;
  /** The prompt's only action is about to play itself. */
  forced: boolean;
  /** The game waits for the reader to finish its opening cards. */
  held: boolean;
  /** The reader has touched them, so it waits for as long as they like. */
  leafed: boolean;
  /** Null unless events are being played back. */
  onSkip: (() => void) | null;
  /** Null when there is nothing to take back. */
  onUndo: (() => void) | null;
  /** Null when there is no hint to be had. */
  onHint: (() => void) | null;
  scoreOpen: boolean;
  onScore(open: boolean): void;
  onPlayers(): void;
}

function waitingFor({ seats }: Company): string {
  const names = seats.filter(({ acting }) => acting).map((seat) =>
    fullName(seat, seat.away && !seat.bot ? "away" : "")
  );
  if (!names.length) return "";
  return `Waiting for ${names.length > 3 ? `${names.length} players` : listOf(names)}…`;
}

/** The dock of a game in play. With nothing to ask or to wait for, it shows the latest event. */
export function GameDock(props: Props) {
  const { visit: { table, connection, sharing, host }, company, shown, prompt, onSkip, scoreOpen } = props;
  const { seat, seats, result, events } = shown;
  const { live } = gameEntry(table.game)!;
  const standingIn = seat !== null && seats[seat].bot && !table.result;
  const resigned = seat !== null && table.seats[seat].resigned;
  const needed = seats.filter(({ acting, bot }) => acting && !bot);
  const idle = !onSkip && !table.prompt;
  const next = idle && needed.find((other) => other.seat !== seat && sharing?.seats.includes(other.seat));
  const absent = idle && !live && host && needed.some(({ away }) => away);
  const api = playerApi(props.visit);
  const paused = !live && !table.result && table.held_by;
  const late = live ? null : awaitedOthers(table);
  const benched = table.person !== null && seat === null;
  const watching = seat === null && !table.result && !props.visit.television;
  const aside = [
    watching && (benched ? "You are sitting this game out." : "You are only watching."),
    paused && `${paused} paused the clock.`,
    props.forced && "Your only move.",
  ].filter(Boolean).join(" ");

  function status(): string {
    if (prompt) return prompt.text;
    if (result) return headline(result, company);
    if (onSkip) return "";
    if (resigned) return "You have resigned. A bot plays on.";
    if (standingIn) return "A bot is playing your seat.";
    if (props.held) {
      return props.leafed ? "The game waits while you read." : "The game starts soon, unless you read on.";
    }
    if (late?.text) return late.text;
    // In real time every seat is always deciding.
    return live ? "" : waitingFor(company);
  }

  const text = status();
  const latest = shown.event ?? events.at(-1);
  const line = (
    <span>
      {text || latest && <EventText event={latest} />} {aside && <small class="muted">{aside}</small>}
    </span>
  );
  const lead = props.onUndo && !shown.cancel
    ? <IconButton icon="undo" class="" label="Undo" onClick={props.onUndo} />
    : <Speaker company={company} seat={prompt ? seat : text ? null : latest?.seat} />;
  const tools = (
    <>
      {live && typeof prompt?.ms === "number" && !prompt.race && (
        <Fuse key={prompt.id} deadline={props.at + prompt.ms} />
      )}
      <TurnClock table={table} seat={seat} fuse />
      {onSkip && !prompt && <SpeedButton />}
      {onSkip && !prompt && <IconButton icon="skip" class="" label="Skip" onClick={onSkip} />}
      {shown.cancel && (
        <button type="button" class="btn cancel" onClick={shown.cancel}>
          <Icon name="close" size={18} />Cancel
        </button>
      )}
      {props.onHint && <IconButton icon="bulb" class="" label="Hint" onClick={props.onHint} />}
      {absent && !next && (
        <IconButton icon="bot" class="" label="Hand a seat to a bot" onClick={props.onPlayers} />
      )}
      {result && (
        <Button onClick={() => props.onScore(!scoreOpen)}>See the {scoreOpen ? "board" : "score"}</Button>
      )}
    </>
  );
  const actions = (
    <ActionBar actions={shown.actions} board={company.board} view={shown.view} claims={props.claims}>
      {standingIn && !resigned && (
        <Button
          look="primary"
          onClick={() => connection.api.setPlayer(seat, "human").catch(complain)}
        >
          Take my seat back
        </Button>
      )}
      {paused && api && (
        <Button
          icon="play"
          onClick={() => api.pause(false).catch(complain)}
        >
          Resume
        </Button>
      )}
      {late?.names && idle && api && (
        <Button
          icon="clock"
          onClick={() => api.goOn().catch(complain)}
        >
          Start their clock
        </Button>
      )}
      {next && (
        <Button
          look="primary"
          icon="hidden"
          onClick={() => sharing?.passTo(next.seat)}
        >
          Hide, and pass to {next.name}
        </Button>
      )}
    </ActionBar>
  );
  return (
    <Dock yours={!!prompt && !prompt.race} {...{ lead, line, actions, tools }}>
      <Announcer events={events} prompt={prompt?.race ? "" : text} />
    </Dock>
  );
}
