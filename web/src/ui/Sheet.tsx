import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { classes } from "./classes.ts";
import { ExplainLayer } from "./Explain.tsx";
import { noteSheet } from "./sheets.ts";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is drawn. It slides up on a phone and is centred on a desktop. */
export function Sheet({ title, onClose, children, class: name }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => noteSheet(() => close.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.showModal();
    setDialog(ref.current);
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={ref}
      class={classes("sheet", name)}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <header class="night">
        <h2>{title}</h2>
        <button type="button" class="btn quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="sheet-body" tabIndex={0}>{children}</div>
      {dialog && <ExplainLayer sheet={dialog} />}
    </dialog>
  );
}
