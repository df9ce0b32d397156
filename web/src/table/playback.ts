/** Shows what the server pushes one event at a time, so that the reader can follow it. */
import type { AnyBoard, GameEvent } from "../board.ts";
import { playSound } from "../ui/sound.ts";
import { Store } from "../ui/store.ts";

const DEFAULT_MS = 900;

/** The table's own event, which no board draws: a clock has moved for somebody. */
export const isTimeout = ({ kind }: GameEvent) => kind === "timeout";

/** A view, with every event up to it. */
export interface Moment {
  view: object;
  events: GameEvent[];
  seat: number | null;
}

/** What is on screen. */
export interface Frame<M extends Moment> {
  /** The last moment that playback has caught up with. */
  settled: M;
  view: object;
  before: object;
  events: GameEvent[];
  event: GameEvent | null;
  ms: number;
  playing: boolean;
}

function still<M extends Moment>(moment: M): Frame<M> {
  const { view, events } = moment;
  return { settled: moment, view, before: view, events, event: null, ms: 0, playing: false };
}

export class Playback<M extends Moment> {
  readonly frame: Store<Frame<M>>;
  #queue: M[] = [];
  #timer = 0;

  /** `speed` is a multiplier, or 0 for no playback. */
  constructor(readonly board: AnyBoard, first: M, readonly speed: () => number) {
    this.frame = new Store(still(first));
  }

  push(moment: M): void {
    const { settled, view, events, playing } = this.frame.value;
    const last = this.#queue.at(-1) ?? settled;
    // After an undo, or a change of seat, there is nothing to play forwards.
    const follows = moment.seat === last.seat &&
      moment.events[last.events.length - 1] === last.events.at(-1);
    if (!follows) return this.jump(moment);
    if (this.board.live) {
      moment.events.slice(events.length).slice(-3).forEach((event) => this.#sound(event));
      const event = moment.events.at(-1) ?? null;
      const ms = event ? this.#duration(event, moment.view) : 0;
      return this.frame.set({ ...still(moment), before: view, event, ms });
    }
    this.#queue.push(moment);
    if (!playing) this.#advance();
  }

  jump(moment: M): void {
    this.stop();
    this.frame.set(still(moment));
  }

  skip(): void {
    const last = this.#queue.at(-1);
    if (last) this.jump(last);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  #duration(event: GameEvent, view: object): number {
    if (isTimeout(event)) return 0;
    return this.board.duration?.(event, view, this.frame.value.settled.seat) ?? DEFAULT_MS;
  }

  #sound(event: GameEvent): void {
    const sound = this.board.sound?.(event);
    if (sound) playSound(sound);
  }

  /** Goes on to the next event that takes any time, or settles on the newest moment. */
  #advance(): void {
    const speed = this.speed();
    if (speed === 0) return this.skip();
    let { settled, view, events: { length: shown } } = this.frame.value;
    while (this.#queue.length) {
      const moment = this.#queue[0];
      while (shown < moment.events.length) {
        const event = moment.events[shown++];
        const before = view;
        view = { ...view, ...event.scene };
        const ms = this.#duration(event, view) / speed;
        if (ms <= 0) continue;
        this.#sound(event);
        this.#timer = setTimeout(() => this.#advance(), ms);
        const events = moment.events.slice(0, shown);
        return this.frame.set({ settled, view, before, events, event, ms, playing: true });
      }
      settled = this.#queue.shift()!;
      view = settled.view;
    }
    this.frame.set(still(settled));
  }
}
