import { deepStrictEqual, strictEqual } from "node:assert";
import { test, type TestContext } from "node:test";
import type { AnyBoard, GameEvent } from "../src/board.ts";
import { type Moment, Playback } from "../src/table/playback.ts";

/** Each event moves a pawn to a space, and takes 100 ms for each space of that number. */
const EVENTS = [1, 2, 0, 3].map((at) => ({ text: `to ${at}`, scene: { at } }) as unknown as GameEvent);
const duration = (_event: GameEvent, view: { at: number }) => 100 * view.at;

function after(count: number, seat = 0): Moment {
  return { view: { at: 0, ...EVENTS[count - 1]?.scene, hand: count }, events: EVENTS.slice(0, count), seat };
}

function watch(context: TestContext, { speed = 1, live = false } = {}) {
  const { timers } = context.mock;
  timers.enable({ apis: ["setTimeout"] });
  context.after(() => timers.reset());
  const playback = new Playback({ duration, live } as unknown as AnyBoard, after(0), () => speed);
  const showing = () => playback.frame.value.playing ? playback.frame.value.event?.text : "settled";
  return { playback, showing, wait: (ms: number) => timers.tick(ms) };
}

test("events play one at a time, each for its own duration", (context) => {
  const { playback, showing, wait } = watch(context);
  playback.push(after(2));
  wait(99);
  strictEqual(showing(), "to 1");
  wait(1);
  wait(199);
  strictEqual(showing(), "to 2");
  wait(1);
  strictEqual(showing(), "settled");
  deepStrictEqual(playback.frame.value.view, after(2).view);
});

test("meanwhile the view and the log hold only what has been played", (context) => {
  const { playback, wait } = watch(context);
  playback.push(after(4));
  wait(100);
  const { view, before, events } = playback.frame.value;
  deepStrictEqual([before, view], [{ at: 1, hand: 0 }, { at: 2, hand: 0 }]);
  deepStrictEqual(events, EVENTS.slice(0, 2));
});

test("a push waits its turn, and an event of no duration is passed over", (context) => {
  const { playback, showing, wait } = watch(context);
  playback.push(after(2));
  playback.push(after(4));
  strictEqual(showing(), "to 1");
  wait(100);
  wait(200);
  strictEqual(showing(), "to 3");
  deepStrictEqual(playback.frame.value.settled, after(2));
});

test("twice the speed takes half the time", (context) => {
  const { playback, showing, wait } = watch(context, { speed: 2 });
  playback.push(after(1));
  wait(49);
  strictEqual(showing(), "to 1");
  wait(1);
  strictEqual(showing(), "settled");
});

for (const [name, settings] of [["speed 0", { speed: 0 }], ["a real-time game", { live: true }]] as const) {
  test(`${name} shows the newest view at once`, (context) => {
    const { playback, showing } = watch(context, settings);
    playback.push(after(4));
    deepStrictEqual([showing(), playback.frame.value.view], ["settled", after(4).view]);
  });
}

const INTERRUPTIONS: [string, (playback: Playback<Moment>) => void, Moment][] = [
  ["a skip", (playback) => playback.skip(), after(2)],
  ["an undo", (playback) => playback.push(after(1)), after(1)],
  ["a change of seat", (playback) => playback.push(after(4, 1)), after(4, 1)],
];
for (const [name, interrupt, end] of INTERRUPTIONS) {
  test(`${name} settles at once, and nothing plays afterwards`, (context) => {
    const { playback, showing, wait } = watch(context);
    playback.push(after(2));
    interrupt(playback);
    const { value } = playback.frame;
    deepStrictEqual([showing(), value.settled], ["settled", end]);
    wait(1000);
    strictEqual(playback.frame.value, value);
  });
}
