/**
 * Ignores a tap on a control that has just appeared or changed under the finger: the second half of a double tap,
 * or a press that outlasts what was pressed. A tap elsewhere, or on a control that is as it was, counts at once.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { kept } from "./store.ts";

export const guarded = kept("guarded", true);

/** From one tap's end to the start of the next. Android allows a double tap 300 ms, and Windows 500 in all. */
const DOUBLE_MS = 400;
/** Nobody sees a button, decides and taps it in less. */
const REACTION_MS = 250;
/** A finger that taps twice lands this near, even if it crosses an edge. */
const JITTER_PX = 12;
const FINGER_PX = 44;

const CONTROLS = "button, a, label, summary, dialog";

/** A control, and what it offered at the time. */
interface Offer {
  control: HTMLElement | null;
  words: string;
}

let pressed: (Offer & { slip: boolean }) | null = null;
let tapped: (Offer & { x: number; y: number; at: number; moved: boolean }) | null = null;

function offerOf(target: EventTarget | null): Offer {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  // A sheet's backdrop, and a button that steps through its own values, mean the same whatever they say.
  if (!control || control.matches("dialog, [data-cycles]")) return { control, words: "" };
  return { control, words: `${control.matches(".lit")} ${control.ariaLabel} ${control.textContent}` };
}

const same = (first: Offer, second: Offer) =>
  first.control === second.control && first.words === second.words;

function isSecondTap({ clientX, clientY, timeStamp }: PointerEvent, offer: Offer): boolean {
  if (!tapped || timeStamp - tapped.at > DOUBLE_MS) return false;
  const apart = Math.hypot(clientX - tapped.x, clientY - tapped.y);
  const beneath = offerOf(document.elementFromPoint(tapped.x, tapped.y)).control;
  const near = apart < JITTER_PX || (apart < FINGER_PX && offer.control && offer.control === beneath);
  return !!near && (tapped.moved || !same(offer, tapped));
}

/** Says that the latest tap made a move, or took one back. The same button again would then be another. */
export function noteMove(): void {
  if (tapped) tapped.moved = true;
}

/** True for a moment after `shown` turns true: a tap then was aimed at whatever was there before. */
export function useSudden(shown: boolean): boolean {
  const [seen, setSeen] = useState(shown);
  useLayoutEffect(() => {
    if (!shown) return setSeen(false);
    const timer = setTimeout(() => setSeen(true), REACTION_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return guarded.value && shown && !seen;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardTaps(): void {
  addEventListener("pointerdown", (event) => {
    const offer = offerOf(event.target);
    const racing = offer.control?.matches("[data-instant]");
    const early = offer.control?.ariaDisabled === "true";
    pressed = {
      ...offer,
      slip: guarded.value && !racing && event.isPrimary && (early || isSecondTap(event, offer)),
    };
    if (pressed.slip) swallow(event);
  }, true);
  addEventListener("pointerup", (event) => pressed?.slip && swallow(event), true);
  addEventListener("click", (event) => {
    const press = pressed;
    pressed = null;
    // Keys and screen readers click without pressing.
    if (!press || !event.detail) return;
    const offer = offerOf(event.target);
    // A touch screen sends a near miss to the nearest control, so a press that began on none is no slip.
    const changed = guarded.value && press.control && offer.control && !same(offer, press) &&
      (press.control === offer.control || !press.control.isConnected);
    if (press.slip || changed) return swallow(event);
    tapped = { ...offer, x: event.clientX, y: event.clientY, at: event.timeStamp, moved: false };
  }, true);
  // A key that is held down would play each button that the focus moves to.
  addEventListener("keydown", (event) => {
    const held = event.repeat && event.key === "Enter";
    if (held && (event.target as Element).closest?.("button")) swallow(event);
  }, true);
}
