/** One seat's winning chances through a game, and its costliest decisions. */
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { Replay, Report, Review } from "../api/schema.ts";
import { sentence } from "../app/Notice.tsx";
import { gameEntry } from "../app/server.ts";
import { AdvisedMove, Chance } from "../table/Advice.tsx";
import { Button } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Chart } from "./Chart.tsx";
import { whileOpen } from "./frames.ts";

interface Props {
  replay: Replay;
  reopen(): Promise<Replay>;
  seat: number;
  /** Each seat's name. */
  names: string[];
  say(text: string): string;
  onSeat(seat: number): void;
  /** Shows the game as it stood after that many moves. */
  onShow(move: number): void;
  onClose(): void;
}

/** The server works only while it is asked, a piece at a time. */
function useReview({ replay, reopen, seat }: Props) {
  const [state, setState] = useState<Partial<Review> & { error?: Error }>({});
  useLayoutEffect(() => {
    let wanted = true;
    const ask = () =>
      whileOpen(replay, reopen, ({ id }) => api.review(id, seat)).then((review) => {
        if (!wanted) return;
        setState(review);
        if (!review.report) ask();
      }, (error) => wanted && setState({ error }));
    setState({});
    ask();
    return () => void (wanted = false);
  }, [seat]);
  return state;
}

function Findings({ report, replay, say, onShow }: Props & { report: Report }) {
  const { decisions, mistakes } = report;
  if (!decisions) return <p>This seat had no decision to judge.</p>;
  return (
    <>
      <h3 class="heading">Chance of winning</h3>
      <Chart report={report} moves={replay.moves} />
      <h3 class="heading">Costliest decisions</h3>
      {!mistakes.length && <p>None of the {decisions} decisions was clearly a mistake.</p>}
      <ol class="advice">
        {mistakes.map(({ move, prompt, played, chance, better }, rank) => (
          <li key={move}>
            <h4>
              <em>{rank + 1}.</em> {say(prompt)}
            </h4>
            <Chance chance={chance}>
              <small>Played</small> {say(played)}
            </Chance>
            <AdvisedMove advice={better} label="Better" say={say} />
            <Button label={`Show decision ${rank + 1} on the board`} onClick={() => onShow(move)}>
              Show
            </Button>
          </li>
        ))}
      </ol>
      <p class="small muted">
        {decisions} decisions were judged by what this seat knew at the time, not by how the cards fell.{" "}
        {gameEntry(replay.game)?.live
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
