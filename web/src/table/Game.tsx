/** A game in play: its board, with playback, the prompt, the log and the final score round it. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Table } from "../api/connection.ts";
import { gameEntry } from "../app/server.ts";
import { speed } from "../app/settings.ts";
import { complain } from "../app/Toast.tsx";
import type { Action, AnyBoard, AnyBoardProps } from "../board.ts";
import { ChatButton } from "../days/Chat.tsx";
import { useResignations } from "../days/Resign.tsx";
import { useNotices } from "../days/TurnNotices.tsx";
import { useHistory } from "../history/keeping.ts";
import { ActingContext } from "../ui/ActionButton.tsx";
import { halfMade, useEscape } from "../ui/cancel.ts";
import { classes } from "../ui/classes.ts";
import { IconButton } from "../ui/fields.tsx";
import { useMedia } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { openSheets } from "../ui/sheets.ts";
import { useSudden } from "../ui/slips.ts";
import { useStore } from "../ui/store.ts";
import { Claims } from "./ActionBar.tsx";
import { useEndSound, useKeptFocus, useReadingPause, useTurnSignal } from "./attention.ts";
import type { Company } from "./Avatar.tsx";
import { BoardBox } from "./BoardBox.tsx";
import { Coach } from "./Coach.tsx";
import { GameDock } from "./GameDock.tsx";
import { HintSheet } from "./HintSheet.tsx";
import { Log } from "./Log.tsx";
import { Menu, type MenuSheet } from "./Menu.tsx";
import { Opening, useUnread } from "./Opening.tsx";
import { Playback } from "./playback.ts";
import { Seats, StandIn } from "./Seats.tsx";
import { TopBar, WIDE } from "./TopBar.tsx";
import { useTimeoutNotice } from "./TurnClock.tsx";
import { useMoves } from "./useMoves.ts";
import { useNaming } from "./useNaming.ts";
import { useReadyToRace } from "./useReady.ts";
import { Ending, Interval, playerApi } from "./veils.tsx";
import { seatsOf, type Visit } from "./visit.ts";

type Dealt = Table & { view: object };

const NO_ACTIONS: Action[] = [];

function usePlayback({ connection, table }: Visit, board: AnyBoard): Playback<Dealt> {
  const playback = useMemo(() => new Playback(board, table as Dealt, () => speed.value), []);
  useLayoutEffect(() => {
    const follow = () => {
      const next = connection.table.value;
      if (next?.view && next.round === table.round) playback.push(next as Dealt);
    };
    if (connection.table.value !== table) follow();
    const unwatch = connection.table.watch(follow);
    return () => {
      unwatch();
      playback.stop();
    };
  }, []);
  // Playback must not eat the time that a clock allows for the next move.
  useLayoutEffect(() => {
    if (!table.prompt?.ms) return;
    const timer = setTimeout(() => playback.skip(), table.prompt.ms / 3);
    return () => clearTimeout(timer);
  }, [table.prompt?.id]);
  return playback;
}

export function Game({ visit, board }: { visit: Visit; board: AnyBoard }) {
  const { table, connection, television } = visit;
  const { seat } = table;
  const game = gameEntry(table.game)!;
  const wide = useMedia(WIDE);
  const [sheet, setSheet] = useState<MenuSheet | null>(null);
  const [scoreOpen, setScoreOpen] = useState(true);
  const [leafed, setLeafed] = useState(false);
  const claims = useMemo(() => new Claims(), []);
  const lastMove = useRef<Dealt | null>(null);

  const playback = usePlayback(visit, board);
  const frame = useStore(playback.frame);
  const { settled, view, before, ms, playing } = frame;
  const players = seatsOf(table);
  const { naming, events, event } = useNaming(
    board,
    players,
    ({ seat }) => table.seats[seat].kind === "human",
    frame,
  );
  // A prompt that is already on screen stays there while other seats' moves are played.
  const asked = !playing || settled.prompt?.id === table.prompt?.id ? settled.prompt : null;
  const prompt = useMemo(() => asked && naming.prompt(asked), [asked, naming]);
  const result = playing ? null : settled.result && naming.result(settled.result);
  const seats = players.map((player) => ({
    ...naming.seat(player),
    acting: settled.seats[player.seat].acting && (!playing || player.acting),
  }));
  const company: Company = { board, view, seats, seat };

  const { unread, markRead } = useUnread(game.id, board.opening, table.options);
  const opening = unread.length > 0 && seat !== null && !table.result;
  const covered = useStore(openSheets).length > 0;
  const held = useReadingPause(visit, game.live && (opening || covered), leafed || covered, markRead);
  useReadyToRace(visit, opening);
  useTimeoutNotice(events);
  const { act, actMany, back, undo, sending, forced } = useMoves({
    connection,
    board,
    view,
    prompt,
    say: naming.say,
    reading: opening || covered,
    onMove(from) {
      // A forced step may play itself while the reader looks away.
      if (from.prompt?.actions.length !== 1) lastMove.current = from as Dealt;
      markRead();
    },
  });
  const sudden = useSudden(!!prompt && !game.live);
  useTurnSignal(table, !!prompt, game.live);
  useNotices(visit);
  useResignations(table);
  useEndSound(result, seat);
  useHistory(table);
  useKeptFocus(!!prompt?.race);

  const hintable = table.hints && !!prompt && prompt.actions.length > 1;
  // A hint is for one prompt. Left open, it would keep the next forced step from playing itself.
  useLayoutEffect(() => setSheet((open) => open === "hint" ? null : open), [prompt?.id, hintable]);

  const atRest = !playing && sending === null && !result;
  const choice = atRest ? table.undo : null;
  const cancel = useStore(halfMade).at(-1) ?? (choice?.half_made ? undo : null);
  useEscape(cancel);
  const props: AnyBoardProps = {
    ...company,
    before,
    say: naming.say,
    options: table.options,
    prompt,
    actions: prompt?.actions ?? NO_ACTIONS,
    event,
    eventMs: ms,
    events,
    act,
    actMany,
    back: atRest && table.back ? back : null,
    cancel,
    result,
    paused: table.status === "paused" || table.status === "countdown",
  };

  const pausable = (game.live || table.turn_seconds) && playerApi(visit) && !table.held && !table.result;
  const moved = lastMove.current?.log === table.log ? lastMove.current : null;
  const watchAgain = !playing && !board.live && speed.value > 0 && moved &&
    (() => {
      setSheet(null);
      playback.jump({ ...moved, prompt: null });
      playback.push(table as Dealt);
    });
  const log = (
    <Log
      events={events}
      company={company}
      movedAt={moved?.events.length}
      onWatchAgain={watchAgain || undefined}
    />
  );
  const standIns = game.stand_ins && !table.custom_pack ? game.stand_ins : "";
  const lessons = opening && (
    <Opening
      cards={unread}
      roomy={wide}
      note={wide ? "" : standIns}
      onLeaf={() => setLeafed(true)}
      onDone={markRead}
    />
  );

  return (
    <div
      class={classes("table-page", television && "television", game.live && "live")}
      data-prompt={prompt?.id}
      data-version={settled.version}
    >
      <TopBar
        title={table.practice ? `Practice: ${game.title}` : game.title}
        onPause={pausable ? () => playerApi(visit)?.pause(true).catch(complain) : undefined}
        onMenu={() => setSheet("menu")}
      >
        <ChatButton visit={visit} />
        {!wide && <IconButton icon="log" label="Log" onClick={() => setSheet("log")} />}
      </TopBar>
      {!opening && seat !== null && board.tips && !result && (
        <Coach game={game.id} tips={board.tips} props={props} />
      )}
      <main class="table-main">
        {!wide && lessons}
        <ActingContext.Provider value={{ act, sending, sudden, claim: claims.claim }}>
          <BoardBox board={board} props={props} />
        </ActingContext.Provider>
        {!held && !opening && <Interval visit={visit} />}
        {result && scoreOpen && (
          <Ending
            visit={visit}
            result={result}
            company={company}
            onNext={() => setSheet("setup")}
          />
        )}
      </main>
      <ActingContext.Provider value={{ act, sending, sudden }}>
        <GameDock
          {...{ visit, company, prompt, claims, forced, scoreOpen }}
          held={held || (game.live && opening)}
          leafed={leafed || covered || !held}
          shown={props}
          at={settled.at}
          onSkip={playing ? () => playback.skip() : null}
          onUndo={choice && undo}
          onScore={setScoreOpen}
          onHint={hintable ? () => setSheet("hint") : null}
          onPlayers={() => setSheet("seats")}
        />
      </ActingContext.Provider>
      {wide && (
        <aside class="side" aria-label="Players and log">
          {!opening && <Seats company={company} live={game.live} />}
          <div class={classes("side-scroll", !lessons && "from-end")} tabIndex={0}>{lessons || log}</div>
          {standIns && <p class="note">{standIns}</p>}
        </aside>
      )}
      <Menu visit={visit} board={board} sheet={sheet} onSheet={setSheet} />
      {sheet === "log" && (
        <Sheet class="log-sheet" title="What happened" onClose={() => setSheet(null)}>{log}</Sheet>
      )}
      {sheet === "hint" && hintable && (
        <HintSheet
          api={connection.api}
          prompt={prompt}
          actMany={actMany}
          say={naming.say}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "seats" && (
        <Sheet title="Players" onClose={() => setSheet(null)}>
          <Seats
            company={company}
            live={game.live}
            extra={(player) => <StandIn visit={visit} seat={player.seat} />}
          />
        </Sheet>
      )}
    </div>
  );
}
