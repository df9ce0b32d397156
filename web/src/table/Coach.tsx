import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coaching, learn, learned } from "../app/settings.ts";
import { Icon } from "../art/Icon.tsx";
import type { AnyBoardProps, Tip } from "../board.ts";
import { RuleLink } from "../ui/Explain.tsx";
import { IconButton } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";

/** A tip stays while it matters, within these bounds: on a phone it hides most of the top bar. */
const READING_MS = 7000;
const LONGEST_MS = 20_000;

/** Shows each of a board's tips once, when it first matters. */
export function Coach({ game, tips, props }: { game: string; tips: Tip<object>[]; props: AnyBoardProps }) {
  const wanted = useStore(coaching);
  const [tip, setTip] = useState<Tip<object> | null>(null);
  const [lastRead, setLastRead] = useState<Tip<object> | null>(null);
  // The prompt that the tip came with, if it takes the reader's own move to get past it.
  const asked = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!wanted) return;
    const { prompt } = props;
    const next = tips.find(({ id, when }) => !learned.value.includes(`${game}/${id}`) && when(props));
    const over = !tip || (lastRead === tip && !tip.when(props));
    const answered = !!asked.current && asked.current !== prompt?.id;
    // A tip that waits its turn comes after the choice that it is about.
    if (next && (over || answered || (lastRead === tip && !asked.current))) {
      learn(`${game}/${next.id}`);
      asked.current = prompt && !prompt.ms && prompt.actions.length > 1 ? prompt.id : undefined;
      setTip(next);
    } else if (over) setTip(null);
  }, [props.prompt?.id, props.events.length, wanted, lastRead]);
  useLayoutEffect(() => {
    if (!tip) return;
    const timers = [
      setTimeout(() => setLastRead(tip), READING_MS),
      setTimeout(() => setTip(null), LONGEST_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [tip]);

  if (!tip || !wanted) return null;
  return (
    <aside key={tip.id} class="tip day" aria-label="Tip">
      <Icon name="bulb" />
      <p role="status">{tip.text} {tip.rule && <RuleLink bare id={tip.rule} />}</p>
      <IconButton icon="close" label="Close the tip" onClick={() => setTip(null)} />
    </aside>
  );
}
