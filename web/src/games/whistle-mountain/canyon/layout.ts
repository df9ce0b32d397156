/** Where things stand in the canyon's drawing. The origin is the grid's bottom left corner. */
import type { Box } from "../../../kit.ts";
import { CELL } from "../art/pieces.tsx";
import type { Cell, Measures, Shape, View } from "../schema.ts";

/** Between the grid and the buildings on either side. */
export const GUTTER = 16;
export const TOWER_WIDTH = 104;
/** How much water shows below its surface. */
export const DEPTH = 78;

export const columnOf = (cell: Cell) => cell.charCodeAt(0) - 97;
export const rowOf = (cell: Cell) => Number(cell.slice(1));
export const cellAt = (column: number, row: number) => `${String.fromCharCode(97 + column)}${row}`;
export const topOf = (row: number) => -row * CELL;

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.w));
  return { x, y, w: right - x, h: Math.max(...boxes.map((box) => box.y + box.h)) - y };
}

export function boxOf(cells: Cell[]): Box {
  return around(cells.map((cell) => ({ x: columnOf(cell) * CELL, y: topOf(rowOf(cell)), w: CELL, h: CELL })));
}

export function shapeOf(cells: Cell[]): Shape {
  const [left, low] = [Math.min(...cells.map(columnOf)), Math.min(...cells.map(rowOf))];
  return cells.map((cell) => [columnOf(cell) - left, rowOf(cell) - low]);
}

export const moved = ({ x, y }: { x: number; y: number }) => `translate(${x} ${y})`;

/** The row that each tower floor is level with: the last that leads to it, where there is room. */
export function floorRows({ floor_vp, floor_of_row }: Measures): number[] {
  let row = 0;
  return floor_vp.map((_, below) => row = Math.max(row + 1, floor_of_row.lastIndexOf(below + 1) + 1));
}

export function floorBox(board: Measures, floor: number): Box {
  return { x: board.columns * CELL + GUTTER, y: topOf(floorRows(board)[floor - 1]), w: TOWER_WIDTH, h: CELL };
}

export function bunkBox({ sides }: View, floor: number): Box {
  const w = 26 + sides.length * 15;
  return { x: -GUTTER - w, y: topOf(floor), w, h: CELL };
}

export function whirlpoolBox({ board, sides, level }: View): Box {
  const w = 60 + sides.length * 36;
  return { x: (board.columns * CELL - w) / 2, y: topOf(level) + 37, w, h: CELL };
}

/** All that the reader can pan to. */
export function worldBox(view: View): Box {
  const { board } = view;
  const x = bunkBox(view, 1).x - 6;
  const y = topOf(Math.max(board.rows, board.barracks + 1, floorRows(board).at(-1)! + 1.5)) - CELL;
  return { x, y, w: board.columns * CELL + GUTTER + TOWER_WIDTH + 6 - x, h: DEPTH - y };
}

/** From the water to a little above what has been built: the grid alone, or with its buildings. */
export function busyBox(view: View, gridOnly: boolean): Box {
  const { board, scaffolds, level } = view;
  const highest = Math.max(level, ...scaffolds.flatMap(({ cells }) => cells.map(rowOf)));
  const y = topOf(Math.min(board.rows, highest + 2) + 1);
  const { x, w } = gridOnly ? { x: -GUTTER, w: board.columns * CELL + GUTTER + 6 } : worldBox(view);
  return { x, y, w, h: topOf(level) + DEPTH - y };
}

/** Each arrow key as [right, up]. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
