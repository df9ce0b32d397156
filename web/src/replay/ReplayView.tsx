import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mistake, Replay } from "../api/schema.ts";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { address, Link } from "../app/router.tsx";
import { RulesLayer } from "../app/RulesSheet.tsx";
import { gameEntry, gameTitle, isBot } from "../app/server.ts";
import { speed } from "../app/settings.ts";
import { SettingsForm } from "../app/SettingsForm.tsx";
import type { AnyBoard, AnyBoardProps } from "../board.ts";
import { keepPuzzles } from "../puzzles/store.ts";
import { type Company, fullName } from "../table/Avatar.tsx";
import { BoardBox, useBoard } from "../table/BoardBox.tsx";
import { Dock, Speaker } from "../table/Dock.tsx";
import { Announcer, EventText, Log } from "../table/Log.tsx";
import { Playback } from "../table/playback.ts";
import { Score } from "../table/Score.tsx";
import { TopBar, WIDE } from "../table/TopBar.tsx";
import { classes } from "../ui/classes.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { useLoaded, useMedia, useTitle } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { AllCards } from "./AllCards.tsx";
import { type Bookmark, bookmarkHere, useBookmark } from "./bookmark.ts";
import { type Eyes, loadSteps, type Step } from "./frames.ts";
import { betterMove, DecisionBoard, Lesson, playedMove } from "./Lesson.tsx";
import { ReviewSheet } from "./ReviewSheet.tsx";
import { TryAgain } from "./TryAgain.tsx";
import { IDLE, useCast } from "./watching.ts";

const BETWEEN_MOVES_MS = 350;
const EVENTS_IN_A_PUZZLE = 30;

interface Props {
  replay: Replay;
  /** Opens the same replay again, after the server has let it go. */
  reopen(): Promise<Replay>;
  /** The text of its record. */
  record(): Promise<string>;
  /** The reader's own seat, whose view it starts with. */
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

function Player(
  { replay, reopen, record, seat: own, exit, board, steps, eyes, resumed, onEyes }: PlayerProps,
) {
  const wide = useMedia(WIDE);
  // The move is kept rather than the step, so that a change of eyes stays at the same point.
  const [move, setMove] = useState(resumed?.move ?? 0);
  useBookmark(move, eyes);
  const [running, setRunning] = useState(false);
  const reviewable = gameEntry(replay.game)?.has_review ?? true;
  const [sheet, setSheet] = useState<"menu" | "log" | "score" | "review" | "try" | null>(
    reviewable && !resumed && address.value.searchParams.has("review") ? "review" : null,
  );
  const [shown, setShown] = useState<{ mistake: Mistake; seat: number; first: number } | null>(null);
  const placeOf = (move: number) => steps.findLastIndex((step) => step.move <= move);
  const place = placeOf(move);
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
    setShown(null);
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

  const { naming, events, event, seats } = useCast(board, replay.seats, frame);
  const company: Company = { board, view, seats, seat: settled.seat };
  const result = place === last && !playing ? replay.result && naming.result(replay.result) : null;
  const props: AnyBoardProps = {
    ...company,
    ...IDLE,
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
  const names = seats.map((seat) => fullName(seat));
  const close = () => setSheet(null);
  const turnToMistake = ({ move }: Mistake) => {
    setRunning(false);
    playback.jump(steps[placeOf(move)]);
    // That step may be earlier than the move, if these eyes did not see what came between.
    setMove(move);
    onEyes(reviewed);
  };
  const viewAt = (move: number) => {
    const views = steps.slice(0, placeOf(move) + 1).map(({ view }) => view);
    return board.memory?.recall(views) ?? views.at(-1)!;
  };
  const keep = useCallback((mistakes: Mistake[]) => {
    // A practice game may repeat the mistakes of the game that it came from.
    if (own === null || eyes !== own || isBot(replay.seats[own].name) || replay.practice) {
      return Promise.resolve(0);
    }
    return keepPuzzles(replay, own, mistakes, (move) => {
      const { events } = steps[placeOf(move)];
      return {
        view: viewAt(move),
        events: events.slice(-EVENTS_IN_A_PUZZLE).map(({ scene: _, ...event }) => event),
      };
    });
  }, [steps]);
  // It waits for the board to be at that move, in that seat's view.
  const lesson = shown?.seat === settled.seat && settled.move === steps[placeOf(shown.mistake.move)].move &&
    shown;
  const pointed = lesson ? [playedMove(lesson.mistake), betterMove(lesson.mistake)] : [];
  const still = useMemo(() => viewAt(move), [steps, move]);
  const recalled = board.memory ? { ...props, view: still, before: still } : props;

  return (
    <div class="table-page replay" data-move={settled.move}>
      <TopBar title={gameTitle(replay.game)} onMenu={() => setSheet("menu")}>
        {reviewable && <IconButton icon="chart" label="Review" onClick={() => setSheet("review")} />}
        {(!wide || lesson) && <IconButton icon="log" label="Log" onClick={() => setSheet("log")} />}
      </TopBar>
      <main class="table-main">
        {!wide && cards && <div class="peek" tabIndex={0}>{cards}</div>}
        {lesson
          ? <DecisionBoard {...{ board, pointed }} {...lesson} shown={recalled} />
          : <BoardBox board={board} props={props} />}
        <Announcer events={events} prompt="" />
      </main>
      {lesson && (
        <Lesson
          title={naming.say(lesson.mistake.situation)}
          pointed={pointed}
          text={lesson.mistake.better.reason}
          say={naming.say}
          onPoint={(first) => setShown({ ...lesson, first })}
        >
          <Button onClick={() => setSheet("review")}>Review</Button>
          <Button look="primary" onClick={() => setSheet("try")}>Try again from here</Button>
          <IconButton icon="close" class="" label="Back to the replay" onClick={() => setShown(null)} />
        </Lesson>
      )}
      {!lesson && (
        <Dock
          lead={<Speaker company={company} seat={result ? null : latest?.seat} />}
          line={result ? result.text : latest ? <EventText event={latest} /> : "The game is about to begin."}
          tools={result ? <Button onClick={() => setSheet("score")}>Score</Button> : (
            <IconButton
              icon="rotate"
              class=""
              label="Try again from here"
              disabled={place === last && !!replay.result}
              onClick={() => (setRunning(false), setSheet("try"))}
            />
          )}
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
      )}
      {wide && !lesson && (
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
          {...{ replay, reopen, names, keep }}
          seat={reviewed}
          say={naming.say}
          onSeat={onEyes}
          onShow={(mistake) => {
            close();
            turnToMistake(mistake);
            setShown({ mistake, seat: reviewed, first: mistake.better.steps[0].id });
          }}
          onTry={(mistake) => {
            turnToMistake(mistake);
            setShown(null);
            setSheet("try");
          }}
          onClose={close}
        />
      )}
      {sheet === "try" && (
        <TryAgain {...{ replay, record, names }} moves={move} seat={reviewed} onClose={close}>
          {board.memory && <board.memory.Reminder {...recalled} />}
        </TryAgain>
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
