import { type ComponentChildren, createContext, type CSSProperties } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../board.ts";
import { classes } from "./classes.ts";
import { explain, type Explanation } from "./Explain.tsx";
import { type Box, usePlace } from "./Stage.tsx";

const HOLD_MS = 500;

/** A word on an action's button, as a review puts on the move played and on the better one. */
export interface Mark {
  word: string;
  good: boolean;
}

export interface Acting {
  act(action: Action): void;
  /** The action on its way to the server. No other can be sent meanwhile. */
  sending: number | null;
  /** The actions have only just appeared, so a tap cannot have been meant for them. */
  sudden?: boolean;
  /** Tells the shell that an action has its button. Returns the function that takes this back. */
  claim?(id: number): () => void;
  marks?: Map<number, Mark>;
}

export const ActingContext = createContext<Acting>({ act() {}, sending: null });

/** Whether the actions are only being pointed out, as in a review. */
export function useMarked(): boolean {
  return !!useContext(ActingContext).marks?.size;
}

interface Props {
  /** Undefined when the move is not legal now: the button is then unlit, and a tap explains it. */
  action: Action | undefined;
  /** "piece" lights whatever is inside; the others are ordinary buttons. */
  look?: "piece" | "primary" | "plain" | "danger";
  /** Its place over a `Stage`. */
  at?: Box;
  /** Shown on a tap when there is no action; on a long press, right click or "?" when there is. */
  explain?: Explanation;
  /** Why the move is not allowed now. */
  whyNot?: string;
  /** For screen readers. Default: the action's text, else the explanation's title. */
  label?: string;
  /** The piece bears words of its own. They are read after the label, so voice control can use either. */
  worded?: boolean;
  /** Acts when the finger lands, not when it lifts. For races. */
  instant?: boolean;
  /** Plays the action in the shell's stead, as with `actMany`. */
  onAct?(): void;
  /** Called when the pointer or the focus arrives (true) and leaves (false). */
  onPreview?(on: boolean): void;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** The one way to offer an action: a real `button[data-action]`, for fingers, keys and screen readers. */
export function ActionButton(props: Props) {
  const { action, look = "piece", at, whyNot, onPreview } = props;
  const { act: usually, sending, sudden, claim, marks } = useContext(ActingContext);
  const act = props.onAct ?? usually;
  const place = usePlace(at);
  const press = useRef({ timer: 0, spent: false });
  useLayoutEffect(() => action && claim?.(action.id), [action?.id, claim]);

  const about = props.explain ?? (whyNot ? { title: props.label ?? "Not now" } : undefined);
  const tell = (anchor: Element) => about && explain({ ...about, whyNot: action ? "" : whyNot }, anchor);
  const label = props.label ?? action?.text ?? about?.title;
  const mark = action && marks?.get(action.id);
  const release = () => clearTimeout(press.current.timer);
  const name = classes(
    look === "piece" ? "piece" : `btn ${look}`,
    action ? "lit" : "unlit",
    action && action.id === sending && "chosen",
    at && "spot",
    props.class,
  );
  if (!action && !about && look === "piece") {
    return <div class={name} style={{ ...place, ...props.style }}>{props.children}</div>;
  }
  return (
    <button
      type="button"
      class={name}
      style={{ ...place, ...props.style }}
      data-action={sending === null ? action?.id : undefined}
      data-instant={props.instant || undefined}
      disabled={!action && !about}
      aria-disabled={(action && sudden) || undefined}
      aria-label={props.worded ? undefined : mark ? `${mark.word}: ${label}` : label}
      onPointerDown={({ currentTarget, button }) => {
        press.current.spent = false;
        if (!action || button !== 0) return;
        if (props.instant) {
          press.current.spent = true;
          act(action);
        } else if (props.explain) {
          press.current.timer = setTimeout(() => {
            press.current.spent = true;
            tell(currentTarget);
          }, HOLD_MS);
        }
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerEnter={() => onPreview?.(true)}
      onPointerLeave={() => {
        release();
        onPreview?.(false);
      }}
      onFocus={() => onPreview?.(true)}
      onBlur={() => onPreview?.(false)}
      onKeyDown={(event) => event.key === "?" && tell(event.currentTarget)}
      onContextMenu={(event) => {
        if (!about) return;
        event.preventDefault();
        tell(event.currentTarget);
      }}
      onClick={({ currentTarget, detail }) => {
        // A click from the keyboard has no detail, and follows no press.
        if (press.current.spent && detail > 0) return;
        if (action) act(action);
        else tell(currentTarget);
      }}
    >
      {props.worded && <span class="sr-only">{label}.</span>}
      {props.children ?? (look === "piece" ? null : action?.text ?? props.label)}
      {mark && <span class="move-mark" data-good={mark.good}>{mark.word}</span>}
    </button>
  );
}
