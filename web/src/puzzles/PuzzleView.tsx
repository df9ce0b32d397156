/** One puzzle: the position, the reader's move, and then the answer with its reason. */
import { useMemo, useRef, useState } from "preact/hooks";
import { DeadEnd, Loading } from "../app/Notice.tsx";
import { RulesLayer } from "../app/RulesSheet.tsx";
import { gameTitle } from "../app/server.ts";
import { SettingsForm } from "../app/SettingsForm.tsx";
import { complain } from "../app/Toast.tsx";
import type { Action, AnyBoard, AnyBoardProps } from "../board.ts";
import { betterMove, DecisionBoard, Lesson, playedMove, type Pointed } from "../replay/Lesson.tsx";
import { IDLE, useCast } from "../replay/watching.ts";
import { useBoard } from "../table/BoardBox.tsx";
import { Log } from "../table/Log.tsx";
import { TopBar } from "../table/TopBar.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { dropPuzzle, noteAnswer, type Puzzle } from "./store.ts";

interface Props {
  puzzle: Puzzle;
  count: string;
  last: boolean;
  onAnswer(right: boolean): void;
  onNext(): void;
}

/** What is said and marked after the reader's move, or after giving up. */
function judged({ mistake }: Puzzle, move: Action | null): { title: string; pointed: Pointed[] } {
  const [best, played] = [betterMove(mistake, "Best"), playedMove(mistake)];
  const then = { ...played, word: "In the game" };
  if (!move) return { title: "The answer", pointed: [best, then] };
  if (move.id === best.id) return { title: "Right!", pointed: [best, then] };
  if (move.id === played.id) {
    return { title: "Not that: you chose it in the game too", pointed: [best, played] };
  }
  const good = mistake.solutions.includes(move.id);
  const own = { id: move.id, text: move.text, word: "Yours", good };
  return {
    title: good ? "Right! Yours is as good as the best" : "There is a better move",
    pointed: [best, own],
  };
}

function Posed({ puzzle, board, count, last, onAnswer, onNext }: Props & { board: AnyBoard }) {
  const { game, options, seat, view, mistake } = puzzle;
  const [answer, setAnswer] = useState<ReturnType<typeof judged>>();
  const [first, setFirst] = useState<number>();
  const [sheet, setSheet] = useState<"menu" | "log" | null>(null);
  // Also tells that it is answered, to a second tap in the same frame.
  const saving = useRef<Promise<void>>(null);
  const { naming, events, seats } = useCast(board, puzzle.seats, { events: puzzle.events, event: null });
  const asked = useMemo(() => seats.map((other) => ({ ...other, acting: other.seat === seat })), [naming]);
  const company = { board, view, seats: asked, seat };
  const { say } = naming;
  const shown: AnyBoardProps = {
    ...{ ...company, ...IDLE, say, options, events },
    ...{ before: view, event: null, eventMs: 0, result: null },
  };
  const choose = (move: Action | null) => {
    if (saving.current) return;
    const right = !!move && mistake.solutions.includes(move.id);
    saving.current = noteAnswer(puzzle, right).catch(complain);
    setAnswer(judged(puzzle, move));
    setFirst(mistake.better.steps[0].id);
    onAnswer(right);
  };
  // A critic's title names the mistake, which would give the answer away.
  const question = board.live ? "The top cards lie face up." : mistake.prompt;
  const pointed = answer?.pointed ?? [];
  const close = () => setSheet(null);
  return (
    <div class="table-page puzzle">
      <TopBar title={`Puzzle ${count}`} onMenu={() => setSheet("menu")}>
        <IconButton icon="log" label="Log" onClick={() => setSheet("log")} />
      </TopBar>
      <main class="table-main">
        <DecisionBoard {...{ board, shown, mistake, pointed, first }} onAct={choose} />
      </main>
      <Lesson
        {...{ pointed, say }}
        title={answer?.title ?? `${gameTitle(game)}. ${mistake.situation}`}
        text={answer
          ? mistake.better.reason.replace("your move", "the move made in the game")
          : `${question} Find the best move.`}
        onPoint={setFirst}
      >
        {answer
          ? (
            <Button key="next" look="primary" onClick={() => saving.current?.then(onNext)}>
              {last ? "Done" : "Next puzzle"}
            </Button>
          )
          : <Button key="tell" onClick={() => choose(null)}>Show the answer</Button>}
      </Lesson>
      {sheet === "log" && (
        <Sheet class="log-sheet" title="What had just happened" onClose={close}>
          <Log events={events} company={company} />
        </Sheet>
      )}
      {sheet === "menu" && (
        <Sheet title="Settings" onClose={close}>
          <div class="stack">
            <Button icon="trash" onClick={() => dropPuzzle(puzzle).then(onNext, complain)}>
              Forget this puzzle
            </Button>
            <SettingsForm />
          </div>
        </Sheet>
      )}
    </div>
  );
}

export function PuzzleView(props: Props) {
  const { game, seats, options } = props.puzzle;
  const { board, error } = useBoard(game);
  if (error) return <DeadEnd title="No puzzle" error={error.message} />;
  if (!board) return <Loading />;
  return (
    <>
      <Posed {...props} board={board} />
      <RulesLayer game={game} players={seats.length} options={options} />
    </>
  );
}
