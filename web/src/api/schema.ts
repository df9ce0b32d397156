// Written by `deno task types` from src/sundown/server/schema.py. Do not edit.

export interface Action {
  id: number;
  text: string;
}

export interface Advice {
  /** An action, then any that would complete the same choice. */
  steps: Array<AdviceStep>;
  /** Of winning, from 0 to 1. */
  chance: number;
  reason: string;
}

export interface AdviceStep {
  id: number;
  text: string;
}

export interface Back {
  prompt: string;
}

export interface BotEntry {
  name: string;
  help: string;
}

export interface Catalog {
  games: Array<GameEntry>;
  bots: Array<BotEntry>;
}

export interface ChartPoint {
  move: number;
  chance: number;
}

export interface CheckedSetup {
  game: string;
  players: number;
  /** Every option's value, defaults included. */
  options: Record<string, boolean | number>;
}

/** The countdown, or a phase that the rules time. */
export interface Clock {
  id: string;
  /** The time that is left. */
  ms: number;
  total_ms: number;
  race: boolean;
}

export interface CompanionAnswer {
  save: string;
  screen: Screen;
  is_over: boolean;
  can_undo: boolean;
  can_redo: boolean;
}

export interface CompanionEntry {
  game: string;
  game_title: string;
  title: string;
  tagline: string;
}

export interface CompanionRequest {
  /** From the last answer. Without one, a new game begins. */
  save?: string | null;
  do?: "show" | "answer" | "undo" | "redo" | "restart";
  press?: string;
  values?: Record<string, unknown>;
}

export interface Companions {
  companions: Array<CompanionEntry>;
}

export interface Created {
  id: string;
  host_token: string;
}

export interface Error {
  error: string;
  /** Each fault of a pack that has several, when a set-up is checked. */
  problems?: Array<string>;
}

export interface Event {
  kind: string;
  text: string;
  rule: string;
}

/** A running count, such as the round. */
export interface Fact {
  label: string;
  value: string;
}

/** The game after `move` moves. */
export interface Frame {
  move: number;
  /** The seat that made the move. */
  actor: number | null;
  view: Record<string, unknown>;
  /** What that move made happen. */
  events: Array<Event>;
  /** With all cards shown: each seat's own view. */
  views: Array<Record<string, unknown>> | null;
  /** With all cards shown: the whole truth. */
  position: Record<string, unknown> | null;
}

export interface Frames {
  frames: Array<Frame>;
}

export interface GameEntry {
  id: string;
  title: string;
  tagline: string;
  publisher: string;
  minutes: number;
  players: Array<number>;
  player_limits: [number, number];
  players_text: string;
  default_players: number;
  options: Array<OptionEntry>;
  presets: Array<PresetEntry>;
  play_now: PlayNow;
  stand_ins: string;
  live: boolean;
  has_review: boolean;
}

/** The first message on a WebSocket. */
export interface Hello {
  token?: string | null;
  since?: number | null;
  /** The `log` that `since` counts in. */
  log?: number | null;
}

export interface Hint {
  /** Best first. */
  moves: Array<Advice>;
  /** In how many ways the hidden cards were dealt to find them. */
  deals: number;
}

export interface HintWanted {
  prompt: string;
}

export interface HintsAllowed {
  allowed: boolean;
}

/** One thing to do at the real table. */
export interface Instruction {
  text: string;
  why: string;
  rule: string;
}

export interface Invitation {
  /** Null while no other device can reach the server. */
  url: string | null;
  /** The path of the same link as a QR code, in SVG. */
  qr: string | null;
}

export interface Join {
  name: string;
  /** The default is the first open seat. */
  seat?: number | null;
  /** This person plays on the device of one who has already joined. */
  shared?: boolean;
  /** Random text. Sending it again gives the same seat, and does not take a second one. */
  retry_key?: string | null;
}

export interface Mistake {
  /** How many moves had been made before it. */
  move: number;
  /** What the seat was asked; in real time, when it was and what went wrong. */
  prompt: string;
  played: string;
  /** What the move that was played left. */
  chance: number;
  better: Advice;
}

export interface Move {
  prompt: string;
  action: number;
  /** In a race, the time since the screen showed the prompt. */
  elapsed_ms?: number | null;
}

/** Changes the lobby, or moves everyone on to another game. */
export interface NextSetup {
  game: string;
  options?: Record<string, unknown>;
  /** For each seat, `human` or a bot's name. */
  seats: Array<string>;
  /** The text of a pack of components; never a file's name. */
  pack?: string | null;
  /** After this long, a person's prompt is answered by the safe default. */
  turn_seconds?: number | null;
  /** Play starts as soon as all seats are filled. Otherwise the host starts it. */
  auto_start?: boolean;
  /** Players may ask for hints. */
  hints?: boolean;
  /** Keep the table's pack, if the game stays the same. */
  keep_pack?: boolean;
  /** Needed to leave a game that is not over. */
  abandon?: boolean;
}

/** A button, or an option of a question, which can be picked up to `copies` times. */
export interface Offer {
  id: string;
  text: string;
  picture?: Record<string, unknown> | null;
  copies?: number;
}

export interface OptionEntry {
  name: string;
  label: string;
  help: string;
  /** Null if it depends on the player count. */
  default: boolean | number | null;
  minimum: number;
  /** Null for a switch. */
  maximum: number | null;
}

export interface Pause {
  paused: boolean;
}

/** A line of a score or a showdown. */
export interface Placing {
  name: string;
  total: string;
  details?: Array<string>;
  pictures?: Array<Record<string, unknown>>;
  wins?: boolean;
}

export interface PlayNow {
  players: number;
  options: Record<string, boolean | number>;
}

export interface PresetEntry {
  label: string;
  help: string;
  options: Record<string, boolean | number>;
}

export interface Prompt {
  id: string;
  text: string;
  actions: Array<Action>;
  /** The time that is left, if the prompt is timed. */
  ms?: number | null;
  /** The move should carry `elapsed_ms`. */
  race?: boolean;
}

/** `least` and `most` bound a number, or how many picks or lines there are. */
export interface Question {
  id: string;
  kind: "number" | "switch" | "one" | "some" | "sequence" | "lines";
  label: string;
  value: unknown;
  help?: string;
  least?: number;
  most?: number;
  offers?: Array<Offer>;
}

export interface RecordUpload {
  /** The text of a record. */
  record: string;
}

export interface Rematch {
  /** The round that has ended, so that two taps start one game. */
  round: number;
}

export interface Replay {
  id: string;
  game: string;
  options: Record<string, boolean | number>;
  seats: Array<ReplaySeat>;
  /** Frames run from 0 to this number. */
  moves: number;
  undos: number;
  /** Null if the record stops before the end. */
  result: Result | null;
}

export interface ReplaySeat {
  seat: number;
  name: string;
  role: string;
}

export interface Report {
  chart: Array<ChartPoint>;
  /** How many were judged. */
  decisions: number;
  /** At most three, the costliest first. */
  mistakes: Array<Mistake>;
}

export interface Result {
  scores: Array<number>;
  winners: Array<number>;
  reason: string;
  text: string;
  lines: Array<ScoreLine>;
}

export interface Review {
  /** From 0 to 1. */
  progress: number;
  /** Null until the work is done: ask again. */
  report: Report | null;
}

export interface ReviewWanted {
  seat: number;
}

export interface Rule {
  id: string;
  text: string;
  standing: string;
  section: string;
  title: string;
  why: string;
}

export interface Rules {
  rules: Array<Rule>;
}

export interface ScoreItem {
  label: string;
  points: number;
}

export interface ScoreLine {
  name: string;
  seat: number | null;
  total: number;
  items: Array<ScoreItem>;
}

/** One step of a companion. With nothing to press, it is the last. Attributes: step: A fixed word for it, which saves store. checklist: The instructions are ticked off one by one. main: The usual way on. It and `buttons` send the answers to `questions`. caption: Stands above `buttons`. asides: Buttons for what may come in between. They send no answers. */
export interface Screen {
  step: string;
  title: string;
  instructions?: Array<Instruction>;
  pictures?: Array<Record<string, unknown>>;
  checklist?: boolean;
  placings?: Array<Placing>;
  questions?: Array<Question>;
  main?: Offer | null;
  caption?: string;
  buttons?: Array<Offer>;
  asides?: Array<Offer>;
  facts?: Array<Fact>;
}

export interface Seat {
  seat: number;
  kind: "open" | "human" | "bot";
  /** The person's or the bot's name; empty while the seat is open. */
  name: string;
  /** The game's name for the seat, as events use it; empty in the lobby. */
  role: string;
  /** The bot that plays the seat. In a `human` seat it stands in for the person. */
  bot: string | null;
  acting: boolean;
  /** The person has a WebSocket open. */
  connected: boolean;
  shared: boolean;
}

export interface SeatName {
  name: string;
}

export interface SeatPlayer {
  /** `human` or a bot's name. */
  player: string;
}

export interface SeatSwap {
  other: number;
}

export interface Seated {
  seat: number;
  token: string;
}

export interface ServerInfo {
  version: string;
  /** What invitations start with; null while no other device can reach the server. */
  address: string | null;
  /** The server is open to the local network. */
  lan: boolean;
  /** Creating a table or opening a record needs the host's key. */
  needs_key: boolean;
  /** The host's key. Only the host's own machine is told, and never under a public URL. */
  key: string | null;
  name_length: number;
}

/** A game to play at a table. */
export interface Setup {
  game: string;
  options?: Record<string, unknown>;
  /** For each seat, `human` or a bot's name. */
  seats: Array<string>;
  /** The text of a pack of components; never a file's name. */
  pack?: string | null;
  /** After this long, a person's prompt is answered by the safe default. */
  turn_seconds?: number | null;
  /** Play starts as soon as all seats are filled. Otherwise the host starts it. */
  auto_start?: boolean;
  /** Players may ask for hints. */
  hints?: boolean;
}

export interface Start {
  /** Open seats go to this bot. Without it they are removed, as far as the game allows. */
  bot?: string | null;
}

/** A table as one reader may know it. */
export interface TableAnswer {
  id: string;
  /** Counts the games at this table, from 1. */
  round: number;
  game: string;
  options: Record<string, boolean | number>;
  custom_pack: boolean;
  turn_seconds: number | null;
  auto_start: boolean;
  /** The host allows hints, and the game has them. */
  hints: boolean;
  status: "lobby" | "countdown" | "playing" | "paused" | "over";
  /** Somebody asked for a pause, so play waits until somebody ends it. */
  held: boolean;
  seat: number | null;
  seats: Array<Seat>;
  /** People who have joined, but have no seat in this game. */
  bench: Array<string>;
  version: number;
  /** Null in the lobby. */
  view: Record<string, unknown> | null;
  /** Rises when this reader's events are rewritten, by an undo or a new game. */
  log: number;
  /** Where `events` start. Cut your list to this length, then add them. */
  since: number;
  events: Array<Event>;
  prompt: Prompt | null;
  /** The prompt whose answer this reader may take back. */
  back: string | null;
  clock: Clock | null;
  result: Result | null;
}

export interface TableList {
  tables: Array<TableSummary>;
}

export interface TableSummary {
  id: string;
  round: number;
  game: string;
  status: "lobby" | "playing" | "over" | "unreadable";
  /** By seat; empty for an open one. */
  names: Array<string>;
  acting: Array<number>;
  /** Seconds since 1970. */
  updated: number;
}
