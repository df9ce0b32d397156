/** What the engine's view.py, prompts.py, previews.py and events.py send. */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";

/** A cell's name, such as "c4". */
export type Cell = string;
/** Resources by letter, such as "CCI". */
export type Goods = string;
/** Cells as [right, up]. */
export type Shape = [number, number][];
export type Size = "small" | "medium" | "large";
export type Market = Size | "upgrade";

export interface Tile {
  kind: "ship" | "scaffold" | "machine" | "upgrade" | "card" | "award" | "ability";
  name: string;
  shape?: Shape;
  /** A scaffold's icon for each cell of its shape; "." is none. */
  icons?: string;
  text?: string;
  /** In a pack's effect words. */
  effect?: string;
  bonus?: string;
  trigger?: string;
  size?: Size;
  span?: [number, number];
  vp?: number;
  price?: Goods;
}

export interface Dock {
  id: string;
  name: string;
  action: Market | "rescue" | "cards" | "scaffolds";
  prices: Goods[];
  beside: number[];
}

export interface Measures {
  columns: number;
  rows: number;
  top_level: number;
  danger_row: number;
  springs: number[];
  barracks: number;
  floor_of_row: number[];
  floor_vp: number[];
  storage: number;
  upgrades: number;
  builds: Goods[];
  move: Goods;
  rescue: Goods;
  rounds: number;
  docks: Dock[];
  whirlpool_vp: number;
  loot_vp: number;
  award_vp: number;
}

export interface Side {
  name: string;
  vp: number;
  /** The score if the game ended now. */
  total: number;
  stock: Record<string, number>;
  ability: string | null;
  copied: string | null;
  supply: string[];
  upgrades: string[];
  awards: string[];
  cards: number;
}

export interface Crew {
  barracks: number[];
  scaffolds: Cell[];
  tower: number[];
  whirlpool: number;
}

export interface Built {
  tile: string;
  cells: Cell[];
}

export interface Hideout {
  slots: { number: number; orders: string[] }[];
  deck: number;
  blockers: number[];
  default_ties: boolean;
}

export interface Order {
  action: "airship" | "scaffold" | "machine" | "upgrade" | "move" | "rescue" | "promote" | "climb" | "rotate";
  /** The airship, the stack or the size. */
  which: number;
}

export interface Step {
  kind: string;
  side: number;
  /** Why a move is not on offer, by its notation. */
  refused: Record<string, string>;
  tile?: string;
  /** A step back would offer the piece's other turns. */
  turned?: boolean;
  dock?: number;
  /** The turn's main action is spent. */
  acted?: boolean;
}

export interface View {
  board: Measures;
  tiles: Record<string, Tile>;
  orders: Record<string, Order>;
  round: number;
  turn: number;
  last_turns: number | null;
  level: number;
  scaffolds: Built[];
  machines: Built[];
  sides: Side[];
  ships: { cells?: Cell[]; dock?: number }[][];
  crews: Crew[];
  awards: (string | null)[];
  markets: Record<Market, { tiles: string[]; left: number }>;
  stacks: { shape: string; top: string | null; left: number }[];
  cards: { deck: number; discards: string[] };
  outlaws: Hideout | null;
  step: Step | null;
  hand: string[];
}

/** What a placement would bring. */
export interface Outcome {
  gain?: Goods;
  icons?: Cell[];
  machines?: string[];
  robbed?: boolean;
  vp?: number;
  promotes?: { side: number; floor: number }[];
  floods?: boolean;
  sinks?: number[];
}

export interface Move extends Action {
  // deno-fmt-ignore
  kind: "done" | "forge" | "accept" | "barracks" | "whirlpool" | "trust" | "ask" | "good" | "count" | "stack"
    | "turn" | "spot" | "dock" | "floor" | "post" | "worker" | "tile";
  price?: Goods;
  tile?: string;
  cell?: Cell;
  good?: string;
  count?: number;
  stack?: number;
  floor?: number;
  dock?: number;
  robbed?: boolean;
  turn?: number;
  shape?: Shape;
  spots?: (Outcome & { at: Cell })[];
}

export interface Happening extends GameEvent {
  side?: number;
  tile?: string;
  cells?: Cell[];
  goods?: Goods;
  vp?: number;
  floor?: number;
  dock?: number;
  roll?: number;
  slot?: number;
  orders?: string[];
}

export type Props = BoardProps<View, Move, Happening>;
