/** Tap to explain: one popover for the whole page, and links to the rules. */
import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { classes } from "./classes.ts";
import { IconButton } from "./fields.tsx";
import { type Box, usePlace } from "./Stage.tsx";
import { Store, useStore } from "./store.ts";

export interface Explanation {
  title: string;
  text?: ComponentChildren;
  /** One rule id, or several. */
  rule?: string | string[];
  /** A small picture beside the text. */
  art?: ComponentChildren;
  whyNot?: string;
}

const shown = new Store<{ about: Explanation; anchor?: Element } | null>(null);

/** The rule that the reader asked to read. The shell shows it. */
export const askedRule = new Store<string | null>(null);

/** Opens the popover beside `anchor`, or in the middle of the page. */
export function explain(about: Explanation, anchor?: Element): void {
  shown.set({ about, anchor });
}

export function closeExplanation(): void {
  shown.set(null);
}

function dismiss(anchor: Element | undefined): void {
  closeExplanation();
  (anchor as HTMLElement | undefined)?.focus({ preventScroll: true });
}

interface RuleLinkProps {
  id: string;
  /** A small book in place of the code, which shows once the rule is open. For running text. */
  bare?: boolean;
  tabIndex?: number;
}

export function RuleLink({ id, bare, tabIndex }: RuleLinkProps) {
  const open = () => {
    closeExplanation();
    askedRule.set(id);
  };
  return (
    <button
      type="button"
      class={classes("rule-link", bare && "bare")}
      aria-label={`Read rule ${id}`}
      tabIndex={tabIndex}
      onClick={open}
    >
      {bare ? <Icon name="book" size={15} /> : id}
    </button>
  );
}

interface Props extends Explanation {
  at?: Box;
  /** For screen readers. Default: what is written inside, else the title. */
  label?: string;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** Makes its children explain themselves on a tap. It is a button, so put no button inside it. */
export function Explain({ at, label, class: name, style, children, ...about }: Props) {
  return (
    <button
      type="button"
      class={classes("explain", at && "spot", name)}
      style={{ ...usePlace(at), ...style }}
      aria-label={label}
      title={about.title}
      onClick={(event) => explain(about, event.currentTarget)}
    >
      {children}
    </button>
  );
}

function placeBeside(popover: HTMLElement, anchor: Element | undefined): void {
  const { width, height } = popover.getBoundingClientRect();
  const box = anchor?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 2);
  const within = (value: number, room: number) => `${Math.max(8, Math.min(value, room - 8))}px`;
  const above = box.top - height - 10;
  popover.style.left = within(box.left + (box.width - width) / 2, innerWidth - width);
  popover.style.top = within(above > 8 ? above : box.bottom + 10, innerHeight - height);
}

/**
 * Draws the popover. Outside an open sheet nothing can be tapped, so each sheet has a layer of its own,
 * and `sheet` says which one this is.
 */
export function ExplainLayer({ sheet = null }: { sheet?: HTMLDialogElement | null }) {
  const current = useStore(shown);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = ref.current;
    if (!popover || !current) return;
    popover.showPopover?.();
    placeBeside(popover, current.anchor);
    popover.focus({ preventScroll: true });
    const away = (event: Event) => popover.contains(event.target as Node) || closeExplanation();
    const escape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      dismiss(current.anchor);
    };
    const listening = new AbortController();
    for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, away, listening);
    addEventListener("keydown", escape, listening);
    return () => listening.abort();
  }, [current]);

  if (!current || (current.anchor?.closest("dialog") ?? null) !== sheet) return null;
  const { title, text, rule = [], art, whyNot } = current.about;
  return (
    <div ref={ref} class="popover day" popover="manual" role="dialog" aria-label={title} tabIndex={-1}>
      {art && <div>{art}</div>}
      <div class="grow">
        <h2>{title}</h2>
        <div>{text}</div>
        {whyNot && <p class="why-not">{whyNot}</p>}
        {[rule].flat().map((id) => <RuleLink key={id} id={id} />)}
      </div>
      <IconButton icon="close" label="Close" onClick={() => dismiss(current.anchor)} />
    </div>
  );
}
