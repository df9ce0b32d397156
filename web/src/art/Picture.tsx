import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes.ts";

/** The outline of everything drawn, by day and by night. */
export const INK = "#2b1a17";

/** Every picture is an `<svg>`, so it stands in HTML, or at `x` and `y` inside another drawing. */
export interface Placed {
  /** The height, in pixels or in the surrounding drawing's units. */
  size?: number;
  x?: number;
  y?: number;
  class?: string;
  /** For screen readers. Without one the picture is decoration. */
  label?: string;
}

interface Props extends Placed {
  box: [width: number, height: number];
  children: ComponentChildren;
}

export function Picture({ box: [width, height], size = height, x, y, label, class: name, children }: Props) {
  return (
    <svg
      class={classes("picture", name)}
      viewBox={`0 0 ${width} ${height}`}
      x={x}
      y={y}
      width={size * width / height}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      overflow="visible"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </svg>
  );
}
