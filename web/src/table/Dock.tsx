/** The strip under the board: what is happening, or what to do now. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { speed } from "../app/settings.ts";
import { classes } from "../ui/classes.ts";
import { useReducedMotion, useSecondsLeft } from "../ui/hooks.ts";
import { useStore } from "../ui/store.ts";
import { Avatar, type Company } from "./Avatar.tsx";

const NEXT_SPEED: Record<number, number> = { 1: 2, 2: 4 };

/** Whom the dock's line is about, if anyone. */
export function Speaker({ seat, company }: { seat: number | null | undefined; company: Company }) {
  return typeof seat === "number" && company.seats[seat] ? <Avatar company={company} seat={seat} /> : null;
}

export function SpeedButton() {
  const now = useStore(speed);
  return (
    <button
      type="button"
      class="btn icon"
      data-cycles
      aria-label={`Playback speed: ${now}×`}
      onClick={() => speed.set(NEXT_SPEED[now] ?? 1)}
    >
      {now}×
    </button>
  );
}

/** Time, burning down. Key it by what is timed. Without motion it is a number, or nothing if `silent`. */
export function Fuse({ deadline, total, silent }: { deadline: number; total?: number; silent?: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const still = useReducedMotion();
  const left = useSecondsLeft(deadline);
  useLayoutEffect(() => {
    const duration = Math.max(0, deadline - performance.now());
    ref.current?.animate({ scale: [`${total ? duration / total : 1} 1`, "0 1"] }, {
      duration,
      fill: "forwards",
    });
  }, []);
  return (
    <>
      {!still && <div ref={ref} class="fuse" />}
      {still && !silent && <span class="seconds" role="timer">{left} s</span>}
    </>
  );
}

interface Props {
  yours?: boolean;
  /** At the left end: a face, or Undo. */
  lead: ComponentChildren;
  line: ComponentChildren;
  actions?: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function Dock({ yours, lead, line, actions, tools, children }: Props) {
  return (
    <footer class={classes("dock night", yours && "yours")}>
      <div class="dock-lead">{lead}</div>
      <p class="dock-line" tabIndex={-1}>{line}</p>
      {actions}
      <div class="dock-tools">{tools}</div>
      {children}
    </footer>
  );
}
