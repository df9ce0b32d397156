/** One seat's game: the verdict, its winning chances, and its costliest decisions. */
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { Mistake, Replay, Report, Review } from "../api/schema.ts";
import { sentence } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { gameEntry } from "../app/server.ts";
import { AdvisedMove, Chance } from "../table/Advice.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Chart } from "./Chart.tsx";
import { whileOpen } from "./frames.ts";
import { reviewed } from "./reviewed.ts";
import { VerdictCard } from "./Verdict.tsx";

interface Props {
  replay: Replay;
  reopen(): Promise<Replay>;
  seat: number;
  /** Each seat's name. */
  names: string[];
  say(text: string): string;
  onSeat(seat: number): void;
  /** Keeps the puzzles among them, if they are the reader's own, and says how many there are. */
  keep(mistakes: Mistake[]): Promise<number>;
  onShow(mistake: Mistake): void;
  onTry(mistake: Mistake): void;
  onClose(): void;
}

/** The server works only while it is asked, a piece at a time. */
function useReview({ replay, reopen, seat }: Props) {
  const [state, setState] = useState<Partial<Review> & { seat?: number; error?: Error }>({});
  useLayoutEffect(() => {
    let wanted = true;
    const ask = () =>
      whileOpen(replay, reopen, ({ id }) => api.review(id, seat)).then((review) => {
        if (!wanted) return;
        setState({ ...review, seat });
        if (review.report) reviewed.set({ replay, seat, report: review.report });
        else ask();
      }, (error) => wanted && setState({ error, seat }));
    ask();
    return () => void (wanted = false);
  }, [seat]);
  return state.seat === seat ? state : {};
}

function Findings({ report, replay, say, keep, onShow, onTry }: Props & { report: Report }) {
  const { decisions, mistakes, verdict } = report;
  const { value: puzzles = 0, error } = useLoaded(() => keep(mistakes), [report, keep]);
  const live = !!gameEntry(replay.game)?.live;
  if (!decisions) return <p>This seat had no decision to judge.</p>;
  return (
    <>
      {verdict
        ? <VerdictCard verdict={verdict} live={live} />
        : <p>Others were first to nearly everything, which leaves too little for a verdict.</p>}
      <h3 class="heading">Chance of winning</h3>
      <Chart report={report} moves={replay.moves} />
      <h3 class="heading">Costliest decisions</h3>
      {!mistakes.length && <p>None of the {decisions} decisions was clearly a mistake.</p>}
      <ol class="advice">
        {mistakes.map((mistake, rank) => (
          <li key={mistake.move} class="mistake">
            <h4>
              <em>{rank + 1}.</em> {say(mistake.situation)}
              <small>{say(mistake.prompt)}</small>
            </h4>
            <Chance chance={mistake.chance}>
              <small>Played</small> {say(mistake.played)}
            </Chance>
            <AdvisedMove advice={mistake.better} label="Better" say={say} />
            <div class="row">
              <Button
                icon="eye"
                label={`Show decision ${rank + 1} on the board`}
                onClick={() => onShow(mistake)}
              >
                Show
              </Button>
              <Button icon="rotate" onClick={() => onTry(mistake)}>Try again from here</Button>
            </div>
          </li>
        ))}
      </ol>
      {puzzles > 0 && (
        <p>
          {puzzles > 1 ? `${puzzles} of these come` : "One of these comes"} back in{" "}
          <Link to="/?puzzles">your puzzles</Link>.
        </p>
      )}
      {error && <p class="problem" role="alert">No puzzle was kept. {error.message}</p>}
      <p class="small muted">
        {decisions} decisions were judged by what this seat knew at the time, not by how the cards fell. {live
          ? "Losing a race is no mistake. The chances start even, and follow the form that each player shows."
          : "A loss that could be noise is not listed."}
      </p>
    </>
  );
}

export function ReviewSheet(props: Props) {
  const { seat, names, onSeat, onClose } = props;
  const { progress = 0, report, error } = useReview(props);
  return (
    <Sheet title="Review" onClose={onClose}>
      <div class="stack">
        <select
          aria-label="Whose game"
          value={seat}
          onChange={(event) => onSeat(event.currentTarget.selectedIndex)}
        >
          {names.map((name, at) => <option key={at} value={at}>{name}</option>)}
        </select>
        {error && <p class="problem" role="alert">{sentence(error.message)}</p>}
        {report ? <Findings {...props} report={report} /> : !error && (
          <label class="working">
            Going over each decision… {Math.floor(100 * progress)}%
            <progress value={progress} />
          </label>
        )}
      </div>
    </Sheet>
  );
}
