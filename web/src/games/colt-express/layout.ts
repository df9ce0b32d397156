/** Where everything stands on the train, in the units of `art/stock.tsx`. */
import { FLOOR, ROOF } from "./art/stock.tsx";
import { LOOT_KINDS } from "./art/glyphs.tsx";
import { carWidth, type Point, type Track } from "./track.ts";
import type { LootKind, Move, SpotName, View } from "./types.ts";

const TAP_PX = 46;
const WIDEST_CROWD = 240;
export const FIGURE = 98;

/** The Marshal's number among the figures. */
export const MARSHAL = -1;

export const carOf = (spot: SpotName) => Number(spot.slice(1));

/** The middle of a spot's floor. */
export function spotPoint(spot: SpotName, { corners }: Track): Point {
  const car = carOf(spot);
  const { x, y } = corners[car];
  return { x: x + carWidth(car) / 2, y: y + (spot[0] === "r" ? ROOF + 2 : FLOOR) };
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
  /** A target with room for a finger. */
  tappable: boolean;
}

/** Whether one is nearer the locomotive than the other, whichever tiers they are on. */
export function isAhead(one: Standing, other: Standing): boolean {
  return (carOf(one.spot) - carOf(other.spot) || one.x - other.x) < 0;
}

export function aimedAt(actions: Move[], figure: number): Move | undefined {
  return actions.find((move) => (move.kind === "shoot" || move.kind === "punch") && move.bandit === figure);
}

/** A crowd closes ranks to fit its car. Targets keep a finger's width each, unless that would hide the next car. */
export function standings(view: View, actions: Move[], track: Track): Standing[] {
  const { scale, width: end } = track;
  const figures = [
    { figure: MARSHAL, spot: `i${view.marshal}` },
    ...view.bandits.flatMap(({ spot }, figure) => spot ? [{ figure, spot }] : []),
  ];
  const placed = figures.map(({ figure, spot }) => {
    const crowd = figures.filter((other) => other.spot === spot).map((other) => other.figure);
    const pitch = Math.min(62, (carWidth(carOf(spot)) - 14) / crowd.length);
    const fanned = crowd.map((other) => aimedAt(actions, other) ? Math.max(pitch, TAP_PX / scale) : pitch);
    const fits = fanned.reduce((sum, width) => sum + width) <= WIDEST_CROWD;
    const widths = fits ? fanned : crowd.map(() => pitch);
    const { x, y } = spotPoint(spot, track);
    const place = crowd.indexOf(figure);
    return {
      figure,
      spot,
      x: row(widths, x)[place],
      y,
      width: widths[place],
      tappable: fits && !!aimedAt(actions, figure),
    };
  });
  // A row that has fanned out must not run off the end of the train.
  return placed.map((one) => {
    const edges = placed.filter(({ spot }) => spot === one.spot)
      .flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
    return { ...one, x: one.x - Math.max(0, Math.max(...edges) - end) - Math.min(0, ...edges) };
  });
}

export interface Heap extends Point {
  spot: SpotName;
  kind: LootKind;
  count: number;
}

/** The loot on the train: a heap for each kind in each spot, at the feet of whoever stands there. */
export function heaps(view: View, actions: Move[], track: Track): Heap[] {
  return view.train.flatMap(({ inside, roof }, car) =>
    ([[`i${car}`, inside], [`r${car}`, roof]] as const).flatMap(([spot, loot]) => {
      const kinds = LOOT_KINDS.filter((kind) => loot[kind]);
      const { x, y } = spotPoint(spot, track);
      const robbed = actions.some((move) => move.kind === "rob" && move.spot === spot);
      const middles = row(
        kinds.map(() => Math.max(54, robbed ? TAP_PX / track.scale : 0)),
        x + (car && spot[0] === "i" ? 8 : 0),
      );
      const level = y + (spot[0] === "i" ? 7 : -3);
      return kinds.map((kind, place) => ({ spot, kind, count: loot[kind], x: middles[place], y: level }));
    })
  );
}
