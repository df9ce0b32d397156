import { deepStrictEqual, strictEqual } from "node:assert";
import { test } from "node:test";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { useAim } from "../src/games/whistle-mountain/aiming.ts";
import { boxOf } from "../src/games/whistle-mountain/canyon/layout.ts";

type Props = Parameters<typeof useAim>[0];
type Aim = NonNullable<ReturnType<typeof useAim>>;

const FLAT = [[0, 0], [1, 0]];
const UPRIGHT = [[0, 0], [0, 1]];
const turn = (turn: number, shape: number[][], ...spots: object[]) => ({ kind: "turn", turn, shape, spots });
const ACTIONS = [
  turn(0, FLAT, { at: "a1" }, { at: "b1" }, { at: "e1", vp: 3 }, { at: "e3" }),
  turn(1, UPRIGHT, { at: "a1" }, { at: "f1" }),
  turn(4, FLAT, { at: "c1" }),
];

/** A point in a cell, or `right` cells from its middle. */
function on(cell: string, right = 0) {
  const { x, y, w, h } = boxOf([cell]);
  return { x: x + w * (0.5 + right), y: y + h / 2 };
}

// Preact looks for a document, though a component that draws nothing never uses it.
Object.assign(globalThis, { document: {} });

/** A player who holds a scaffold two cells long. */
function holding(changes: object = {}) {
  const view = {
    step: { side: 0, tile: "plank" },
    board: { columns: 8 },
    tiles: { plank: { kind: "scaffold" } },
  };
  const root = {} as HTMLElement;
  let aim: Aim | null;
  function Board(props: object) {
    aim = useAim({ view, actions: ACTIONS, events: [], ...changes, ...props } as unknown as Props);
    return null;
  }
  const show = (props: object) => render(h(Board, props), root);
  show({});
  const ghost = () => aim!.ghost.cells.join(" ");
  /** Does something, and says which cells the ghost then covers. */
  function after(deed: (aim: Aim) => unknown): string {
    act(() => void deed(aim!));
    return ghost();
  }
  return { view, aim: () => aim, ghost, after, show };
}

test("there is no ghost without a place to put it", () => {
  strictEqual(holding({ actions: [{ kind: "done" }] }).aim(), null);
});

test("the ghost starts on the place that brings most", () => strictEqual(holding().ghost(), "e1 f1"));

test("taps on one cell go round the places that cover it, in the ghost's turn", () => {
  const { after } = holding();
  deepStrictEqual([1, 2, 3].map(() => after((aim) => aim.tap(on("b1")))), ["b1 c1", "a1 b1", "b1 c1"]);
});

test("a tap turns the piece if only that fits, and does nothing where none does", () => {
  const { after } = holding();
  strictEqual(after((aim) => strictEqual(aim.tap(on("h9")), false)), "e1 f1");
  strictEqual(after((aim) => aim.tap(on("a2"))), "a1 a2");
});

test("a tap that only just misses a lit cell counts", () => {
  const { after } = holding();
  strictEqual(after((aim) => strictEqual(aim.tap(on("a2", 1.1)), false)), "e1 f1");
  strictEqual(after((aim) => aim.tap(on("a2", 0.8))), "a1 a2");
});

test("a nudge goes to the nearest place that way, and stops at the edge", () => {
  const { after } = holding();
  strictEqual(after((aim) => aim.nudge(1, 0)), "e1 f1");
  strictEqual(after((aim) => aim.nudge(0, 1)), "e3 f3");
  strictEqual(after((aim) => aim.nudge(-1, 0)), "b1 c1");
});

test("a drag snaps to the nearest place", () => {
  strictEqual(holding().after((aim) => aim.drag({ x: -500, y: 0 })), "a1 b1");
});

test("turning stays near, and passes over turns that fit nowhere", () => {
  const { after } = holding();
  strictEqual(after((aim) => aim.turn!()), "f1 f2");
  strictEqual(after((aim) => aim.turn!()), "e1 f1");
});

test("the mirror image is offered only where it fits", () => {
  strictEqual(holding().after((aim) => aim.mirror!()), "c1 d1");
  strictEqual(holding({ actions: ACTIONS.slice(0, 2) }).aim()!.mirror, null);
});

test("the next piece starts afresh", () => {
  const { after, show } = holding();
  after((aim) => aim.tap(on("a2")));
  strictEqual(after(() => show({ events: [{}] })), "e1 f1");
});

test("confirming plays the turn, then the place, and no more", () => {
  const spots = ["a1", "e1"].map((at) => ({ kind: "spot", spots: [{ at }] }));
  const played: unknown[] = [];
  const { after, view } = holding({
    actMany: (next: (offered: object[], now: object) => unknown) =>
      played.push(next(ACTIONS, view), next(spots, view), next(spots, view)),
  });
  after((aim) => aim.confirm(aim.ghost));
  deepStrictEqual(played, [ACTIONS[0], spots[1], undefined]);
});
