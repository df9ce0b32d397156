import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coaching, learn, learned } from "../app/settings.ts";
import { Icon } from "../art/Icon.tsx";
import type { AnyBoardProps, Tip } from "../board.ts";
import { RuleLink } from "../ui/Explain.tsx";
import { IconButton } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";

/** A tip stays while it matters, within these bounds: on a phone it hides the top bar. */
const READING_MS = 7000;
const LONGEST_MS = 20_000;

/** Shows each of a board's tips once, when it first matters. */
export function Coach({ game, tips, props }: { game: string; tips: Tip<object>[]; props: AnyBoardProps }) {
  const wanted = useStore(coaching);
  const [tip, setTip] = useState<Tip<object> | null>(null);
  const shownAt = useRef(0);
  useLayoutEffect(() => {
    if (!wanted) return;
    if (tip && (performance.now() - shownAt.current < READING_MS || tip.when(props))) return;
    const next = tips.find(({ id, when }) => !learned.value.includes(`${game}/${id}`) && when(props));
    if (next) learn(`${game}/${next.id}`);
    shownAt.current = performance.now();
    setTip(next ?? null);
  }, [props.prompt?.id, props.events.length, wanted]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setTip(null), LONGEST_MS);
    return () => clearTimeout(timer);
  }, [tip]);

  if (!tip || !wanted) return null;
  return (
    <aside key={tip.id} class="tip day" aria-label="Tip">
      <Icon name="bulb" />
      <p role="status">{tip.text} {tip.rule && <RuleLink id={tip.rule} />}</p>
      <IconButton icon="close" label="Close the tip" onClick={() => setTip(null)} />
    </aside>
  );
}
