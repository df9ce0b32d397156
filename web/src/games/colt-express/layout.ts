/** Where everything stands on the train, in the units of `art/stock.tsx`. */
import { CAB, FLOOR, GAP, NOSE, RAIL, ROOF, WAGON } from "./art/stock.tsx";
import { LOOT_KINDS } from "./art/glyphs.tsx";
import type { LootKind, Move, SpotName, View } from "./types.ts";

const MARGIN = 22;
const TAP_PX = 46;
export const FIGURE = 98;

/** The Marshal's number among the figures. */
export const MARSHAL = -1;

export interface Point {
  x: number;
  y: number;
}

export const carOf = (spot: SpotName) => Number(spot.slice(1));
export const carWidth = (car: number) => car ? WAGON : CAB;
export const carLeft = (car: number) => MARGIN + NOSE + (car ? CAB + GAP + (car - 1) * (WAGON + GAP) : 0);
export const trainLength = (cars: number) => carLeft(cars) + MARGIN;

/** The middle of a spot's floor. */
export function spotPoint(spot: SpotName): Point {
  const car = carOf(spot);
  return { x: carLeft(car) + carWidth(car) / 2, y: spot[0] === "r" ? ROOF + 2 : FLOOR };
}

/** Pixels to a unit: the whole train if it stays large enough, or else a stretch of it. */
export function scaleFor(cars: number, width: number, height: number): { scale: number; pans: boolean } {
  const whole = width / trainLength(cars);
  const pans = whole < 0.58;
  const room = (height - (pans ? 78 : 90)) / RAIL;
  return { scale: Math.max(0.5, Math.min(pans ? Math.max(0.74, width / 640) : whole, room, 1.7)), pans };
}

/** The middles of things of these widths, side by side round `middle`. */
function row(widths: number[], middle: number): number[] {
  let edge = middle - widths.reduce((sum, width) => sum + width, 0) / 2;
  return widths.map((width) => (edge += width) - width / 2);
}

export interface Standing extends Point {
  figure: number;
  spot: SpotName;
  width: number;
}

export function aimedAt(actions: Move[], figure: number): Move | undefined {
  return actions.find((move) => (move.kind === "shoot" || move.kind === "punch") && move.bandit === figure);
}

/** A crowd closes ranks to fit its car, but those who can be tapped keep a finger's width each. */
export function standings(view: View, actions: Move[], scale: number): Standing[] {
  const figures = [
    { figure: MARSHAL, spot: `i${view.marshal}` },
    ...view.bandits.flatMap(({ spot }, figure) => spot ? [{ figure, spot }] : []),
  ];
  const placed = figures.map(({ figure, spot }) => {
    const crowd = figures.filter((other) => other.spot === spot).map((other) => other.figure);
    const pitch = Math.min(62, (carWidth(carOf(spot)) - 14) / crowd.length);
    const widths = crowd.map((other) => aimedAt(actions, other) ? Math.max(pitch, TAP_PX / scale) : pitch);
    const { x, y } = spotPoint(spot);
    const place = crowd.indexOf(figure);
    return { figure, spot, x: row(widths, x)[place], y, width: widths[place] };
  });
  // A row that has fanned out must not run off the end of the train.
  const end = trainLength(view.train.length);
  return placed.map((one) => {
    const edges = placed.filter(({ spot }) => spot === one.spot).map(({ x, width }) => x + width / 2);
    return { ...one, x: one.x - Math.max(0, Math.max(...edges) - end) };
  });
}

export interface Heap extends Point {
  spot: SpotName;
  kind: LootKind;
  count: number;
}

/** The loot on the train: a heap for each kind in each spot, at the feet of whoever stands there. */
export function heaps(view: View, scale: number): Heap[] {
  return view.train.flatMap(({ inside, roof }, car) =>
    ([[`i${car}`, inside], [`r${car}`, roof]] as const).flatMap(([spot, loot]) => {
      const kinds = LOOT_KINDS.filter((kind) => loot[kind]);
      const { x, y } = spotPoint(spot);
      const middles = row(
        kinds.map(() => Math.max(58, TAP_PX / scale)),
        x + (car && spot[0] === "i" ? 8 : 0),
      );
      const level = y + (spot[0] === "i" ? 7 : -3);
      return kinds.map((kind, place) => ({ spot, kind, count: loot[kind], x: middles[place], y: level }));
    })
  );
}
