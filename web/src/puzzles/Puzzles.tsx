/** The puzzles' page: those that are due, one after another. */
import { useState } from "preact/hooks";
import { DeadEnd, Loading, Notice } from "../app/Notice.tsx";
import { Link } from "../app/router.tsx";
import { gameEntry } from "../app/server.ts";
import { Button } from "../ui/fields.tsx";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { PuzzleView } from "./PuzzleView.tsx";
import { isDue } from "./schedule.ts";
import { allPuzzles, type Puzzle } from "./store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function outlook([first]: Puzzle[]): string {
  if (!first) {
    return "Review a game that you have played, and your clearest mistakes come back here as puzzles.";
  }
  if (first.due === null) return "You have learnt them all. Review more games to find new ones.";
  const days = Math.round((first.due - Date.now()) / DAY_MS);
  return `The next one comes back ${days > 1 ? `in ${days} days` : "within a day"}.`;
}

export function Puzzles() {
  // Each sitting reads the store again. With `all`, it also has those that are not due.
  const [sitting, setSitting] = useState({ all: false });
  const [at, setAt] = useState(0);
  const [answers, setAnswers] = useState<boolean[]>([]);
  const { value, error } = useLoaded(async () => {
    const kept = (await allPuzzles()).filter(({ game }) => gameEntry(game));
    return { sitting, kept, set: kept.filter((puzzle) => sitting.all || isDue(puzzle, Date.now())) };
  }, [sitting]);
  useTitle("Puzzles · Sundown");
  if (error) return <DeadEnd title="No puzzles" error={error.message} />;
  if (value?.sitting !== sitting) return <Loading />;

  const { kept, set } = value;
  const sit = (all: boolean) => {
    setAt(0);
    setSitting({ all });
  };
  if (set.length) {
    return (
      <PuzzleView
        key={set[at].id}
        puzzle={set[at]}
        count={`${at + 1} of ${set.length}`}
        last={at === set.length - 1}
        onAnswer={(right) => setAnswers([...answers, right])}
        onNext={() => at + 1 < set.length ? setAt(at + 1) : sit(false)}
      />
    );
  }
  return (
    <Notice
      title={answers.length ? "That’s all for now" : kept.length ? "No puzzle is due" : "No puzzles yet"}
    >
      {answers.length > 0 && <p>You solved {answers.filter(Boolean).length} of {answers.length}.</p>}
      <p>{outlook(kept)}</p>
      <Link to="/" class="btn primary">Back to the games</Link>
      {kept.length > 0 && (
        <Button onClick={() => (setAnswers([]), sit(true))}>
          Go over {kept.length > 1 ? `all ${kept.length}` : "it"} again
        </Button>
      )}
    </Notice>
  );
}
