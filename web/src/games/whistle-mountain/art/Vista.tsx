/** A small canyon for the cover and the opening cards. */
import type { ComponentChildren } from "preact";
import type { Shape } from "../schema.ts";
import { CELL, extent, Scaffold } from "./pieces.tsx";
import { Cliff, Dam, Mountain, Water } from "./scenery.tsx";
import "../styles/art.css";

export const SHAPES = {
  L: [[0, 2], [0, 1], [0, 0], [1, 0]],
  S: [[0, 0], [1, 0], [1, 1], [2, 1]],
  T: [[0, 0], [1, 0], [2, 0], [1, 1]],
} satisfies Record<string, Shape>;

/** Puts a piece's top left corner on a cell. */
export function At({ column, row, children }: { column: number; row: number; children: ComponentChildren }) {
  return <g transform={`translate(${column * CELL} ${-row * CELL})`}>{children}</g>;
}

export function Girders(
  { shape, icons, column, row }: { shape: Shape; icons: string; column: number; row: number },
) {
  return (
    <At column={column} row={row + extent(shape)[1] - 1}>
      <Scaffold shape={shape} icons={icons} />
    </At>
  );
}

/** `columns` of canyon between two walls, in a picture `width` by `height` that shows `span` columns. */
export function Vista({ width, height, columns, span, level = 0, children }: {
  width: number;
  height: number;
  columns: number;
  span: number;
  level?: number;
  children: ComponentChildren;
}) {
  const scale = width / (span * CELL);
  const crest = -2 * CELL;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} class="wm-art">
      <g
        transform={`translate(${width / 2} ${height}) scale(${scale}) translate(${-columns * CELL / 2} -30)`}
      >
        <Mountain x={columns * CELL / 2} y={crest + 20} />
        <Dam width={columns * CELL} height={-crest} />
        <g transform={`translate(0 ${crest}) scale(-.6 1)`}>
          <Cliff />
        </g>
        <g transform={`translate(${columns * CELL} ${crest}) scale(.6 1)`}>
          <Cliff />
        </g>
        {children}
        <At column={0} row={level}>
          <Water />
        </At>
      </g>
    </svg>
  );
}
