import { type ComponentChildren, createContext, type CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "./classes.ts";

/** A rectangle in the units of the surrounding `Stage`. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

const StageSize = createContext({ width: 100, height: 100 });

interface StageProps {
  width: number;
  height: number;
  /** The drawing: SVG elements in a `0 0 width height` view box. */
  art: ComponentChildren;
  /** What the drawing shows, for screen readers. */
  label?: string;
  class?: string;
  style?: CSSProperties;
  /** HTML over the drawing: `ActionButton`, `Explain` or `Spot`, each with `at`. */
  children?: ComponentChildren;
}

/** A drawing with real buttons over it. It is as wide as its parent, and keeps its shape. */
export function Stage({ width, height, art, label, children, style, class: name }: StageProps) {
  return (
    <div class={classes("stage", name)} style={{ aspectRatio: `${width} / ${height}`, ...style }}>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} aria-hidden={!label}>{art}</svg>
      <StageSize.Provider value={{ width, height }}>{children}</StageSize.Provider>
    </div>
  );
}

/** Places by the centre, so that a button grown to a finger's size stays over its piece. */
export function usePlace(at: Box | undefined): CSSProperties {
  const { width, height } = useContext(StageSize);
  if (!at) return {};
  return {
    left: `${(at.x + at.w / 2) / width * 100}%`,
    top: `${(at.y + at.h / 2) / height * 100}%`,
    width: `${at.w / width * 100}%`,
    height: `${at.h / height * 100}%`,
  };
}

/** Any HTML, placed over a `Stage`. */
export function Spot(props: { at: Box; class?: string; children?: ComponentChildren }) {
  return <div class={classes("spot", props.class)} style={usePlace(props.at)}>{props.children}</div>;
}
