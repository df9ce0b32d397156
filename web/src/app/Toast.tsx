import { useLayoutEffect, useRef } from "preact/hooks";
import { Store, useStore } from "../ui/store.ts";
import { sentence } from "./Notice.tsx";

const SHOWN_MS = 5000;

const notice = new Store<{ text: string } | null>(null);

export function toast(text: string): void {
  notice.set({ text });
}

/** Tells the reader what went wrong. For `promise.catch(complain)`. */
export function complain(error: unknown): void {
  toast(sentence(error instanceof Error ? error.message : String(error)));
}

export function Toast() {
  const current = useStore(notice);
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!current) return;
    // A popover is drawn above an open sheet.
    ref.current?.showPopover?.();
    const timer = setTimeout(() => notice.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return current && <p ref={ref} class="toast day" popover="manual" role="alert">{current.text}</p>;
}
