import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { classes } from "./classes.ts";
import { useReducedMotion, useSize } from "./hooks.ts";

/** How much of the visible width one tap on an arrow moves. The rest keeps the reader's place. */
const STRIDE = 0.75;
const SLACK_PX = 2;

interface Props {
  /** What the row holds, for screen readers: "Your hand". */
  label: string;
  /** The children are `<li>` elements. */
  list?: boolean;
  /** For the scrolling element, a flex row. */
  class?: string;
  style?: CSSProperties;
  children: ComponentChildren;
}

/**
 * A row that scrolls sideways, with an arrow at each end while it holds more than fits. The arrows stand beside the
 * row, and stay there at its ends, so that a tap meant for one never plays a card.
 */
export function ScrollRow({ label, list, style, children, class: name }: Props) {
  const [frame, { width }] = useSize();
  const row = useRef<HTMLDivElement>(null);
  const behavior = useReducedMotion() ? "instant" : "smooth";
  const [crowded, setCrowded] = useState(false);
  const [atStart, setAtStart] = useState(true);
  const [atEnd, setAtEnd] = useState(true);
  function measure() {
    if (!row.current) return; // A last scroll can arrive when the row has left the page.
    const { scrollLeft, scrollWidth, clientWidth } = row.current;
    setCrowded(scrollWidth > Math.max(width, clientWidth) + SLACK_PX);
    setAtStart(scrollLeft <= SLACK_PX);
    setAtEnd(scrollLeft + clientWidth >= scrollWidth - SLACK_PX);
  }
  useLayoutEffect(measure);

  const arrow = (way: -1 | 1, spent: boolean) =>
    crowded && (
      <button
        type="button"
        class="scroll-arrow"
        aria-label={`${label}: more to the ${way < 0 ? "left" : "right"}`}
        // The keyboard scrolls the row by moving through it.
        tabIndex={-1}
        disabled={spent}
        onClick={() => row.current!.scrollBy({ left: way * STRIDE * row.current!.clientWidth, behavior })}
      >
        <Icon name={way < 0 ? "previous" : "next"} />
      </button>
    );
  return (
    <div ref={frame} class="scroll-row">
      {arrow(-1, atStart)}
      <div
        ref={row}
        class={classes("scroll-items", name)}
        style={style}
        role={list ? "list" : "group"}
        aria-label={label}
        onScroll={measure}
      >
        {children}
      </div>
      {arrow(1, atEnd)}
    </div>
  );
}
