import { useEffect, useState } from "preact/hooks";
import type { Action, BoardProps } from "../board.ts";

/** `cards` without one copy of each of `others`. */
function without(cards: string[], others: string[]): string[] {
  return others.reduce(
    (left, card) => left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left,
    cards,
  );
}

/**
 * Puts back any of the cards picked so far; null when it cannot. Only the last step can be undone, so later picks
 * are undone and made again, with the action that `pick` finds.
 */
export function usePutBack<A extends Action>(
  { prompt, act, back }: Pick<BoardProps<unknown, A>, "prompt" | "act" | "back">,
  picks: string[],
  pick: (card: string) => A | undefined,
): ((card: string) => void) | null {
  const [wanted, setWanted] = useState<string[] | null>(null);
  useEffect(() => {
    if (!wanted) return;
    const [missing] = without(wanted, picks);
    const next = missing && pick(missing);
    if (without(picks, wanted).length && prompt && back) back();
    else if (next) act(next);
    else setWanted(null);
  }, [wanted, prompt?.id]);
  return prompt && back && !wanted ? (card) => setWanted(without(picks, [card])) : null;
}
