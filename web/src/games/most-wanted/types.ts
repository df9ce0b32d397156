/** The engine's view, actions and events. A card is a rank and a colour, such as "Q red". */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";

export interface Outlaw {
  name: string;
  space: number;
  bags: number;
  bail: number;
  missed: number;
  cards: number;
}

export type TileKind =
  | "robbery"
  | "church"
  | "saloon"
  | "honest-labor"
  | "dishonest-labor"
  | "duel"
  | "shootout";

export interface Tile {
  name: string;
  kind: TileKind;
  cards?: number;
  points?: number | null;
  flipped?: boolean;
  price?: number;
  bags?: number;
}

/** The action under way. The Sheriff is the seat after the last player. */
export interface Deed {
  /** Null in the opening duel. */
  tile: string | null;
  size: number;
  stake: number;
  entrants: number[];
  contenders: number[];
}

export interface View {
  phase:
    | "turn"
    | "aim"
    | "call"
    | "last-call"
    | "claim"
    | "over"
    | "commit"
    | "tie-break"
    | "discard"
    | "work";
  actor: number;
  action: Deed | null;
  outlaws: Outlaw[];
  sheriff: { cards: number } | null;
  tiles: Tile[];
  deck: number;
  discards: string[];
  waiting: number[];
  bail: number[];
  goal: number;
  copies: Record<string, number>;
  hand: string[];
  /** Places in `hand`. */
  picked: number[];
  picked_name: string | null;
  /** The reader's sealed answer is "in", or "challenge". */
  aye: boolean;
}

export interface Move extends Action {
  kind:
    | "pick"
    | "confirm"
    | "suggested"
    | "in"
    | "out"
    | "challenge"
    | "believe"
    | "tile"
    | "size"
    | "target";
  card?: string;
  cards?: string[];
  /** The name of the hand in `cards`. */
  best?: string;
  tile?: string;
  size?: number;
  seat?: number;
}

export interface Shown {
  seat: number;
  cards: string[];
  name: string;
}

export interface Happening extends GameEvent {
  scene?: Partial<View>;
  hands?: Shown[];
  best?: number[];
  /** The reader's own hand, when it has changed. */
  hand?: string[];
  cards?: string[];
  count?: number;
  bags?: number;
  back?: number;
  points?: number;
  joined?: number[];
  left?: number[];
  challengers?: number[];
  honest?: boolean;
  flipped?: string[];
}

export type Props = BoardProps<View, Move, Happening>;
