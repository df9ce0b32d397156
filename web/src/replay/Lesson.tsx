/** A mistake on the board: the move played and the better one are marked, and the advice stays in view. */
import "./review.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Mistake } from "../api/schema.ts";
import type { Action, AnyBoard, AnyBoardProps } from "../board.ts";
import { ActionBar, Claims } from "../table/ActionBar.tsx";
import { percent } from "../table/Advice.tsx";
import { BoardBox } from "../table/BoardBox.tsx";
import { ActingContext, type Mark } from "../ui/ActionButton.tsx";

/** A move to point out. */
export interface Pointed extends Mark {
  id: number;
  text: string;
  chance?: number;
}

export function betterMove({ better: { steps, chance } }: Mistake, word = "Better"): Pointed {
  const text = steps.map(({ text }) => text).join(", then ").replaceAll("!, ", ", ");
  return { id: steps[0].id, word, good: true, text, chance };
}

export function playedMove({ action, played, chance }: Mistake): Pointed {
  return { id: action, word: "Played", good: false, text: played, chance };
}

interface Props {
  board: AnyBoard;
  /** The position. */
  shown: AnyBoardProps;
  mistake: Mistake;
  /** Only these are lit. Without any, all that the seat was offered is. */
  pointed: Pointed[];
  /** The one to bring into sight, where the board cannot show them all. */
  first?: number;
  onAct?(action: Action): void;
}

/** The board at the decision, with a bar for the moves that it has no place for. */
export function DecisionBoard({ board, shown, mistake, pointed, first, onAct: act = () => {} }: Props) {
  const claims = useMemo(() => new Claims(), []);
  const box = useRef<HTMLDivElement>(null);
  const ids = pointed.map(({ id }) => id);
  const actions = useMemo(() =>
    mistake.actions
      .filter(({ id }) => !ids.length || ids.includes(id))
      .map((action) => ({ ...action, text: shown.say(action.text) })), [mistake, ids.join()]);
  useLayoutEffect(() => {
    const bring = () => {
      for (const id of [...ids, first]) {
        const button = box.current?.querySelector(`[data-action="${id}"]`);
        button?.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    };
    const frame = requestAnimationFrame(bring);
    return () => cancelAnimationFrame(frame);
  }, [actions, first]);
  const props: AnyBoardProps = {
    ...shown,
    prompt: { id: `${mistake.move} ${ids}`, text: shown.say(mistake.prompt), actions },
    actions,
    act,
    // Only the first step of a choice is judged.
    actMany(next) {
      const action = next(actions, shown.view);
      if (action) act(action);
    },
  };
  const acting = { act, sending: null, marks: new Map(pointed.map((mark) => [mark.id, mark])) };
  return (
    <div class="decision" ref={box}>
      <ActingContext.Provider value={{ ...acting, claim: claims.claim }}>
        <BoardBox board={board} props={props} />
      </ActingContext.Provider>
      <ActingContext.Provider value={acting}>
        <ActionBar {...{ actions, board, claims }} view={shown.view} />
      </ActingContext.Provider>
    </div>
  );
}

interface LessonProps {
  title: ComponentChildren;
  pointed: Pointed[];
  text: string;
  say(text: string): string;
  onPoint(id: number): void;
  /** Buttons. */
  children: ComponentChildren;
}

/** In the dock's place. */
export function Lesson({ title, pointed, text, say, onPoint, children }: LessonProps) {
  return (
    <footer class="teaching night">
      <div class="teaching-words" tabIndex={0} aria-live="polite">
        <h2>{title}</h2>
        {pointed.map(({ id, word, good, text, chance }) => (
          <button
            key={word}
            type="button"
            class="pointed"
            onClick={() => onPoint(id)}
          >
            <span class="move-mark" data-good={good}>{word}</span>
            <span>{say(text)}</span>
            {chance !== undefined && (
              <b>
                {percent(chance)}
                <span class="sr-only">to win</span>
              </b>
            )}
          </button>
        ))}
        <p>{say(text)}</p>
      </div>
      <div class="teaching-tools">{children}</div>
    </footer>
  );
}
