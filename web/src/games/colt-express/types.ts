/** What the engine sends: see `view.py`, `prompts.py` and `events.py`. */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";

export type Name = "Ghost" | "Doc" | "Belle" | "Tuco" | "Django" | "Cheyenne";
export type LootKind = "purse" | "jewel" | "strongbox";
export type Loot = Record<LootKind, number>;
export type CardKind = "move" | "floor" | "fire" | "rob" | "punch" | "marshal" | "charm" | "theft" | "bullet";
export type TurnKind = "standard" | "tunnel" | "speeding-up" | "switching";

/** `i2` is inside car 2, and `r2` its roof. */
export type SpotName = string;

export interface Face {
  card: CardKind;
  bandit: number;
}

export interface Bandit {
  name: Name | null;
  player: number;
  spot: SpotName | null;
  loot: Loot;
  /** Shown once the game is over. */
  purses: number[] | null;
  bullets: number;
  hits: number;
}

export interface Player {
  name: string;
  /** Null for Belle, when the game runs her. */
  seat: number | null;
  hand: number;
  deck: number;
  bullets_on_top: number;
  discards: Face[];
  shots: number;
}

export interface PileCard {
  player: number;
  turn: number;
  card: CardKind | null;
  bandit: number | null;
}

export interface RoundCard {
  name: string;
  turns: TurnKind[];
  event: string;
  text: string;
  rule: string;
}

export interface Own {
  hand: Face[];
  deck: Face[];
  chosen: Face[];
  caboose: number | null;
  face_down: (Face & { index: number })[];
  purses: { bandit: number; values: number[] }[];
}

export interface Rules {
  belle: boolean;
  teams: boolean;
  expert: boolean;
  rounds: number;
  draw: number;
  bullets: number;
  bullets_to_cancel: number;
  gunslinger: number;
  purse: [number, number];
  jewel: number;
  strongbox: number;
}

export interface View {
  seat: number | null;
  rules: Rules;
  powers: Partial<Record<Name, { rule: string; text: string }>>;
  pairs: [Name, Name][];
  phase:
    | "pairing"
    | "boarding"
    | "picking"
    | "schemin"
    | "covering"
    | "discarding"
    | "stealin"
    | "punch-loot"
    | "punch-way"
    | "pickpocketing"
    | "over";
  round: { number: number; order: number[]; past: string[]; card: RoundCard | null };
  turn: number | null;
  train: { inside: Loot; roof: Loot }[];
  marshal: number;
  neutral_bullets: number;
  belle_bullets: number;
  bandits: Bandit[];
  players: Player[];
  pile: PileCard[];
  resolving: number | null;
  victim: number | null;
  you: Own | null;
}

export interface Move extends Action {
  kind:
    | "pair"
    | "board"
    | "pick"
    | "play"
    | "hide"
    | "draw"
    | "discard"
    | "pass"
    | "move"
    | "marshal"
    | "knock"
    | "shoot"
    | "punch"
    | "rob"
    | "drop"
    | "keep";
  card?: CardKind;
  bandit?: number;
  spot?: SpotName;
  loot?: LootKind;
  pair?: number;
  count?: number;
}

export interface Happening extends GameEvent {
  player?: number;
  bandit?: number;
  bandits?: number[];
  target?: number;
  targets?: number[];
  /** A punch that also hits the Marshal. */
  marshal?: boolean;
  hit?: boolean;
  moves?: { bandit: number; from: SpotName; to: SpotName }[];
  from?: SpotName;
  to?: SpotName;
  card?: CardKind;
  index?: number;
  loot?: LootKind;
  /** A purse's value, for those who may know it. */
  value?: number;
  count?: number;
  event?: string;
  turn?: TurnKind;
}

export type Props = BoardProps<View, Move, Happening>;
