/** The ghost of a piece before it is put down. The engine lists every place; this only picks among them. */
import { useMemo, useState } from "preact/hooks";
import { CELL } from "./art/pieces.tsx";
import { boxOf, cellAt, columnOf, rowOf } from "./canyon/layout.ts";
import type { Point } from "./canyon/useCamera.ts";
import type { Cell, Spot, View } from "./schema.ts";
import type { Move, Props } from "./types.ts";

export interface Place extends Spot {
  /** The action that leads there: the place itself, or the turn that has to be chosen first. */
  move: Move;
  turn: number;
  cells: Cell[];
  middle: Point;
}

export type Docking = Extract<Move, { kind: "dock" }>;

export interface Aim {
  /** The most rewarding first. */
  places: Place[];
  ghost: Place;
  choose(place: Place | undefined): void;
  /** The docks that an airship could go to instead, and the one that is being looked at. */
  docks: Docking[];
  dock: Docking | undefined;
  chooseDock(move: Docking): void;
  /** Aims at a place that covers the point, or nearly; false if there is none. */
  tap(at: Point): boolean;
  drag(to: Point): void;
  nudge(right: number, up: number): void;
  next(): void;
  /** Null when the piece has no other way round. */
  turn: (() => void) | null;
  mirror: (() => void) | null;
  confirm(place: Place): void;
}

/** The engine numbers a scaffold's turns 0 to 3, and their mirror images 4 to 7. */
const QUARTERS = 4;

function placesOf(move: Move): Place[] {
  if (move.kind !== "post" && move.kind !== "turn" && move.kind !== "spot") return [];
  const { spots, shape, turn } = "spots" in move
    ? move
    : { spots: [{ at: move.cell }], shape: [[0, 0]], turn: 0 };
  return spots.map((spot) => {
    const cells = shape.map(([x, y]) => cellAt(columnOf(spot.at) + x, rowOf(spot.at) + y));
    const { x, y, w, h } = boxOf(cells);
    return { ...spot, move, turn, cells, middle: { x: x + w / 2, y: y + h / 2 } };
  });
}

/** Only an order to show places in: what they bring at once, and for a worker, height. */
function merit(place: Place, { step, board }: View): number {
  const { side } = step!;
  const { gain = "", machines = [], vp = 0, promotes = [], robbed, move, at } = place;
  const raised = promotes.reduce((sum, worker) => sum + (worker.side === side ? 3 + worker.floor : -2), 0);
  const height = move.kind === "post" ? rowOf(at) : 0;
  const offCentre = Math.abs(place.middle.x / CELL / board.columns - 0.5);
  return gain.length + 2 * machines.length + vp + raised + height - offCentre / 2 - (robbed ? 1.5 : 0);
}

function nearest(places: Place[], to: Point): Place | undefined {
  const distance = ({ middle }: Place) => Math.hypot(middle.x - to.x, middle.y - to.y);
  return places.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The cell under a finger, or the nearest that it missed by less than half a cell. */
export function cellNear(cells: Cell[], { x, y }: Point): Cell | undefined {
  const miss = (cell: Cell) => {
    const box = boxOf([cell]);
    return Math.max(Math.abs(box.x + CELL / 2 - x), Math.abs(box.y + CELL / 2 - y));
  };
  return [...new Set(cells)].filter((cell) => miss(cell) < CELL).sort((a, b) => miss(a) - miss(b))[0];
}

/** Null unless the reader has something to put on the grid. */
export function useAim({ view, actions, events, actMany, back }: Props): Aim | null {
  const { step } = view;
  const places = useMemo(
    () => actions.flatMap(placesOf).sort((a, b) => merit(b, view) - merit(a, view)),
    [actions],
  );
  // The wish outlives the step that chooses the turn, which brings no event.
  const piece = `${events.length} ${step?.tile}`;
  const [wish, setWish] = useState<{ piece: string; turn: number; middle: Point; dock?: number } | null>(
    null,
  );
  if (!places.length) return null;

  const turned = (turn: number) => places.filter((place) => place.turn === turn);
  const ghost = wish?.piece === piece && nearest(turned(wish.turn), wish.middle) || places[0];
  const choose = (place?: Place) => place && setWish({ piece, turn: place.turn, middle: place.middle });
  const docks = actions.filter((move) => move.kind === "dock");
  const dock = docks.find((move) => wish?.piece === piece && move.dock === wish.dock);
  const after = (among: Place[]) => among[(among.indexOf(ghost) + 1) % among.length];

  /** Goes to the first of these turns that has a place, taking back the choice of one if need be. */
  function turning(turns: number[]): (() => void) | null {
    if (step?.turned) {
      return () => {
        if (back) setWish({ piece, turn: turns[0], middle: ghost.middle });
        back?.();
      };
    }
    const turn = turns.find((turn) => turned(turn).length);
    return turn === undefined ? null : () => setWish({ piece, turn, middle: ghost.middle });
  }
  const scaffold = view.tiles[step?.tile ?? ""]?.kind === "scaffold";
  const quarter = ghost.turn % QUARTERS;
  const face = ghost.turn - quarter;

  return {
    places,
    ghost,
    choose: (place) => (dock || place !== ghost) && choose(place),
    docks,
    dock,
    chooseDock: (move) =>
      move !== dock && setWish({ piece, turn: ghost.turn, middle: ghost.middle, dock: move.dock }),
    tap(at) {
      const cell = cellNear(places.flatMap(({ cells }) => cells), at);
      const over = places.filter(({ cells }) => cell && cells.includes(cell));
      const alike = over.filter(({ turn }) => turn === ghost.turn);
      choose(after(alike.length ? alike : over));
      return over.length > 0;
    },
    drag: (to) => choose(nearest(turned(ghost.turn), to)),
    nudge(right, up) {
      const { x, y } = ghost.middle;
      const ahead = turned(ghost.turn).filter(({ middle }) =>
        (middle.x - x) * right - (middle.y - y) * up > 0
      );
      choose(nearest(ahead, { x: x + right * CELL, y: y - up * CELL }));
    },
    next: () => choose(after(places)),
    turn: turning(scaffold ? [1, 2, 3].map((more) => face + (quarter + more) % QUARTERS) : [1 - ghost.turn]),
    mirror: scaffold
      ? turning([0, 1, 2, 3].map((more) => QUARTERS - face + (QUARTERS - quarter + more) % QUARTERS))
      : null,
    confirm(place) {
      choose(place);
      let steps = 0;
      actMany((offered, now) => {
        if (steps++ === 0) return place.move;
        if (steps > 2 || place.move.kind !== "turn" || now.step?.tile !== step?.tile) return;
        return offered.find((move) => move.kind === "spot" && move.spots[0].at === place.at);
      });
    },
  };
}
