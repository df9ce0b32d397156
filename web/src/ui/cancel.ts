/** Half-made choices that only a board knows of. The shell gives each its Cancel button, and Escape. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { noteMove } from "./slips.ts";
import { Store } from "./store.ts";

/** How to drop each of them, the latest last. */
export const halfMade = new Store<(() => void)[]>([]);

/** Declares a half-made choice for as long as `cancel` is a function: `useCancel(picked && (() => pick(null)))`. */
export function useCancel(cancel: (() => void) | null | undefined | false): void {
  const latest = useRef(cancel);
  latest.current = cancel;
  useLayoutEffect(() => {
    if (!cancel) return;
    const drop = () => {
      noteMove();
      if (latest.current) latest.current();
    };
    halfMade.set([...halfMade.value, drop]);
    return () => halfMade.set(halfMade.value.filter((other) => other !== drop));
  }, [!cancel]);
}

/** Calls `cancel` on Escape, unless a sheet or an explanation is open to take it. */
export function useEscape(cancel: (() => void) | null): void {
  useLayoutEffect(() => {
    if (!cancel) return;
    const onKey = ({ key, repeat }: KeyboardEvent) => {
      if (key === "Escape" && !repeat && !document.querySelector("dialog[open], .popover")) cancel();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
}
