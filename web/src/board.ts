/** What a game's board gets from the shell, and what it gives back. See docs/page.md. */
import type { ComponentChildren, ComponentType } from "preact";
import type { SoundName } from "./ui/sound.ts";

/** A legal action. A game extends it with its engine's `details`. */
export interface Action {
  id: number;
  text: string;
}

/** Something that happened. A game extends it with its own data. */
export type GameEvent = {
  kind: string;
  text: string;
  rule: string;
  seat?: number | null;
  why?: string;
  /** Top-level keys of the view as they stand after this event. The shell has already applied them. */
  scene?: object;
};

export interface Prompt<A extends Action = Action> {
  id: string;
  text: string;
  actions: A[];
  /** Time to answer, when the prompt is timed. */
  ms?: number | null;
}

export interface Seat {
  seat: number;
  /** Who plays it: "Ann", "Easy bot". Show it only beneath `role`, where the two differ. */
  name: string;
  /** The seat's one name, as all texts use it: "Doc", "the Gang", or with `ownNames` a person's own. */
  role: string;
  bot: boolean;
  /** A person whose device is not connected. */
  away?: boolean;
  /** The seat is deciding now. */
  acting: boolean;
}

export interface ScoreLine {
  name: string;
  seat: number | null;
  total: number;
  items: { label: string; points: number }[];
}

export interface Result {
  scores: number[];
  winners: number[];
  reason: string;
  text: string;
  lines: ScoreLine[];
  resigned?: number[];
}

export type Options = Record<string, boolean | number>;

export interface BoardProps<V, A extends Action = Action, E extends GameEvent = GameEvent> {
  /** What to draw. During playback it holds the scenes so far, `event`'s included. */
  view: V;
  /** The view just before `event`; the same as `view` when nothing is playing. */
  before: V;
  /** The reader's seat; null for a spectator. */
  seat: number | null;
  seats: Seat[];
  /** Puts people's names into a text from the view. Events, prompts and the result have them already. */
  say(text: string): string;
  options: Options;
  /** Null when it is not the reader's move, and until playback has caught up with it. */
  prompt: Prompt<A> | null;
  /** The prompt's actions, or none. */
  actions: A[];
  /** The event being played, or null. */
  event: E | null;
  /** How long `event` is shown at the reader's speed. CSS has it as `--event-ms`. */
  eventMs: number;
  /** Every event shown so far, oldest first. Use `key={events.length}` to restart an animation. */
  events: E[];
  /** Plays an action, as `ActionButton` does. For keys and shortcuts. */
  act(action: A): void;
  /** Plays several steps in a row. `next` picks from each new prompt, and ends the run with undefined. */
  actMany(next: (actions: A[], view: V) => A | undefined): void;
  /** Takes the reader's last step back; null when that is not allowed. */
  back: (() => void) | null;
  /** Drops the half-made choice, as the shell's Cancel and Escape do; null when there is none. */
  cancel: (() => void) | null;
  /** Null until the game is over and playback has caught up. */
  result: Result | null;
  /** A real-time game is paused or counting down. */
  paused: boolean;
}

export interface OpeningCard {
  title: string;
  /** At most about 140 characters. */
  text: string;
  /** An `<svg viewBox="0 0 160 120">`, which the shell scales. */
  Art: ComponentType;
  /** For what only some options put on the table. It is shown before the first game that has them. */
  when?(options: Options): boolean;
}

export interface Tip<V, A extends Action = Action, E extends GameEvent = GameEvent> {
  id: string;
  text: string;
  rule?: string;
  /** True when the tip matters. It is shown once on each device. */
  when(props: BoardProps<V, A, E>): boolean;
}

/** The default export of `games/GAME-ID/index.tsx`. */
export interface BoardModule<V, A extends Action = Action, E extends GameEvent = GameEvent> {
  Board: ComponentType<BoardProps<V, A, E>>;
  /** The goal, the turn, and all else that is on the table. */
  opening: OpeningCard[];
  /** The characters are mere labels, so people go by their own names. */
  ownNames?: boolean;
  tips?: Tip<V, A, E>[];
  /** Milliseconds to show an event at normal speed; 0 only logs it. Default: 900. */
  duration?(event: E, view: V, seat: number | null): number;
  /** Real time: no playback. Each push is drawn at once, with its last event as `event`. */
  live?: boolean;
  /** Whether the shell draws this action under the prompt. Default: those with no `ActionButton` on the board. */
  inBar?(action: A, view: V): boolean;
  /** Whether that button is the gold one, as "Confirm" should be. Default: when it is the only action. */
  isMain?(action: A, view: V): boolean;
  /** Whether a prompt's only action plays itself. Default: yes, unless `live`. */
  playsItself?(action: A, view: V): boolean;
  sound?(event: E): SoundName | undefined;
  /** A seat's place in `SEAT_STYLES`. Default: its number. */
  seatStyle?(seat: number, view: V): number;
  /** A seat's face in the shell's lists, drawn to fill a square. Default: its emblem. */
  avatar?(seat: number, view: V): ComponentChildren;
  /** The automa's face in the final score, drawn to fill a square. */
  automa?: ComponentChildren;
  /** What only `seat` sees, such as its hand, small enough for 280 px. For replays with all cards shown. */
  Secrets?: ComponentType<{ view: V; seat: number }>;
  /** Where remembering is the game. */
  memory?: {
    /** The last of a replay's views, standing still, with all in sight that they showed. For reviews and puzzles. */
    recall(views: V[]): V;
    /** The same in small, for a player who is about to practise from there. */
    Reminder: ComponentType<BoardProps<V, A, E>>;
  };
}

/** A board as the shell holds it, without knowing its game. */
export type AnyBoard = BoardModule<object>;
export type AnyBoardProps = BoardProps<object>;
