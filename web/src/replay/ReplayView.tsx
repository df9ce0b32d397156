import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../api/schema.ts";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { address, Link } from "../app/router.tsx";
import { RulesLayer } from "../app/RulesSheet.tsx";
import { gameEntry, gameTitle, isBot, seatName } from "../app/server.ts";
import { speed } from "../app/settings.ts";
import { SettingsForm } from "../app/SettingsForm.tsx";
import type { AnyBoard, AnyBoardProps } from "../board.ts";
import { type Company, fullName } from "../table/Avatar.tsx";
import { BoardBox, useBoard } from "../table/BoardBox.tsx";
import { Dock, Speaker } from "../table/Dock.tsx";
import { Announcer, EventText, Log } from "../table/Log.tsx";
import { Playback } from "../table/playback.ts";
import { Score } from "../table/Score.tsx";
import { TopBar, WIDE } from "../table/TopBar.tsx";
import { useNaming } from "../table/useNaming.ts";
import { classes } from "../ui/classes.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { useLoaded, useMedia, useTitle } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { AllCards } from "./AllCards.tsx";
import { type Bookmark, bookmarkHere, useBookmark } from "./bookmark.ts";
import { type Eyes, loadSteps, type Step } from "./frames.ts";
import { ReviewSheet } from "./ReviewSheet.tsx";

const BETWEEN_MOVES_MS = 350;

interface Props {
  replay: Replay;
  /** Opens the same replay again, after the server has let it go. */
  reopen(): Promise<Replay>;
  /** Whose view to start with. */
  seat: number | null;
  /** Where "Leave" goes. */
  exit: string;
}

interface PlayerProps extends Props {
  board: AnyBoard;
  steps: Step[];
  eyes: Eyes;
  resumed: Bookmark | null;
  onEyes(eyes: Eyes): void;
}

function Player({ replay, reopen, exit, board, steps, eyes, resumed, onEyes }: PlayerProps) {
  const wide = useMedia(WIDE);
  // The move is kept rather than the step, so that a change of eyes stays at the same point.
  const [move, setMove] = useState(resumed?.move ?? 0);
  useBookmark(move, eyes);
  const [running, setRunning] = useState(false);
  const reviewable = gameEntry(replay.game)?.has_review ?? true;
  const [sheet, setSheet] = useState<"menu" | "log" | "score" | "review" | null>(
    reviewable && !resumed && address.value.searchParams.has("review") ? "review" : null,
  );
  const place = steps.findLastIndex((step) => step.move <= move);
  const last = steps.length - 1;
  const playback = useMemo(() => new Playback({ ...board, live: false }, steps[place], () => speed.value), [
    steps,
  ]);
  useLayoutEffect(() => () => playback.stop(), [playback]);
  const frame = useStore(playback.frame);
  const { settled, view, before, ms, playing } = frame;

  const goTo = (target: number) => {
    const step = steps[target];
    if (!step) return;
    playback.skip();
    if (target === place + 1) playback.push(step);
    else playback.jump(step);
    setMove(step.move);
  };
  const turnTo = (target: number) => {
    setRunning(false);
    goTo(target);
  };
  useLayoutEffect(() => {
    if (!running || playing) return;
    if (place === last) return setRunning(false);
    const timer = setTimeout(() => goTo(place + 1), BETWEEN_MOVES_MS / (speed.value || 1));
    return () => clearTimeout(timer);
  }, [running, playing, place, playback]);
  useLayoutEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) => {
      if ((target as Element).closest("input, select, dialog")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") turnTo(place + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const players = replay.seats.map((seat) => ({
    ...seat,
    name: seatName(seat.name),
    bot: false,
    acting: false,
  }));
  const { naming, events, event } = useNaming(
    board,
    players,
    ({ seat }) => !isBot(replay.seats[seat].name),
    frame,
  );
  const seats = players.map(naming.seat);
  const company: Company = { board, view, seats, seat: settled.seat };
  const result = place === last && !playing ? replay.result && naming.result(replay.result) : null;
  const idle = { prompt: null, actions: [], act() {}, actMany() {}, back: null, cancel: null, paused: false };
  const props: AnyBoardProps = {
    ...company,
    ...idle,
    say: naming.say,
    options: replay.options,
    before,
    event,
    eventMs: ms,
    events,
    result,
  };
  const latest = event ?? events.at(-1);
  const log = <Log events={events} company={company} />;
  const cards = eyes === "all" && <AllCards step={settled} company={company} />;
  const choices: [Eyes, string][] = [
    ...seats.map((seat): [Eyes, string] => [seat.seat, `As ${fullName(seat)}`]),
    [null, "As a spectator"],
    ["all", "All cards"],
  ];
  const reviewed = typeof eyes === "number" ? eyes : 0;
  const close = () => setSheet(null);

  return (
    <div class="table-page replay" data-move={settled.move}>
      <TopBar title={gameTitle(replay.game)} onMenu={() => setSheet("menu")}>
        {reviewable && <IconButton icon="chart" label="Review" onClick={() => setSheet("review")} />}
        {!wide && <IconButton icon="log" label="Log" onClick={() => setSheet("log")} />}
      </TopBar>
      <main class="table-main">
        {!wide && cards && <div class="peek" tabIndex={0}>{cards}</div>}
        <BoardBox board={board} props={props} />
        <Announcer events={events} prompt="" />
      </main>
      <Dock
        lead={<Speaker company={company} seat={result ? null : latest?.seat} />}
        line={result ? result.text : latest ? <EventText event={latest} /> : "The game is about to begin."}
        tools={result && <Button onClick={() => setSheet("score")}>Score</Button>}
      >
        <div class="dock-scrub">
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={`Move ${move} of ${replay.moves}`}
            max={last}
            value={place}
            onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
          />
          <IconButton
            icon="previous"
            class=""
            label="Step back"
            disabled={!place}
            onClick={() => turnTo(place - 1)}
          />
          <IconButton
            icon={running ? "pause" : "play"}
            class="primary"
            label={running ? "Pause" : "Play"}
            onClick={() => setRunning(!running)}
          />
          <IconButton
            icon="next"
            class=""
            label="Step forward"
            disabled={place === last}
            onClick={() => turnTo(place + 1)}
          />
          <select
            aria-label="Whose view"
            onChange={(event) => onEyes(choices[event.currentTarget.selectedIndex][0])}
          >
            {choices.map(([value, text]) => <option key={text} selected={value === eyes}>{text}</option>)}
          </select>
          <Link to={exit} class="btn">Leave</Link>
        </div>
      </Dock>
      {wide && (
        <aside class="side" aria-label="Log">
          <div class={classes("side-scroll", !cards && "from-end")} tabIndex={0}>{cards || log}</div>
        </aside>
      )}
      {sheet === "menu" && (
        <Sheet title="Settings" onClose={close}>
          <SettingsForm />
        </Sheet>
      )}
      {sheet === "log" && <Sheet class="log-sheet" title="What happened" onClose={close}>{log}</Sheet>}
      {sheet === "review" && (
        <ReviewSheet
          {...{ replay, reopen }}
          seat={reviewed}
          names={seats.map((seat) => fullName(seat))}
          say={naming.say}
          onSeat={onEyes}
          onShow={(move) => {
            close();
            turnTo(steps.findLastIndex((step) => step.move <= move));
            // That step may be earlier than the move, if these eyes did not see what came between.
            setMove(move);
            onEyes(reviewed);
          }}
          onClose={close}
        />
      )}
      {sheet === "score" && replay.result && (
        <Sheet title="Final score" onClose={close}>
          <Score result={naming.result(replay.result)} company={company}>
            <small>{replay.moves} moves{replay.undos > 0 && `, and ${replay.undos} taken back`}.</small>
          </Score>
        </Sheet>
      )}
    </div>
  );
}

/** A finished game, stepped both ways through any seat's eyes. */
export function ReplayView(props: Props) {
  const { replay, reopen, seat } = props;
  const [resumed] = useState(bookmarkHere);
  const [eyes, setEyes] = useState<Eyes>(resumed ? resumed.eyes : seat);
  const { board, error: boardError } = useBoard(replay.game);
  const { value, error = boardError } = useLoaded(
    async () => ({ eyes, steps: await loadSteps(replay, reopen, eyes) }),
    [eyes],
  );
  useTitle(`Replay · ${gameTitle(replay.game)}`);
  if (error) return <DeadEnd title="No replay" error={error.message} />;
  if (!board || !value) return <Loading />;
  return (
    <>
      <Player {...props} {...value} board={board} resumed={resumed} onEyes={setEyes} />
      <RulesLayer game={replay.game} players={replay.seats.length} options={replay.options} />
    </>
  );
}
