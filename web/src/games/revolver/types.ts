/** What the engine sends: see `view.py`, `prompts.py` and `events.py` in its folder. */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";

export const GANG = 0;
export const LAW = 1;

export type Word =
  | "DRAW"
  | "DISCARD"
  | "DESTROY"
  | "UNBLOCK"
  | "KILL"
  | "POWER"
  | "GRIT"
  | "MARKER"
  | "BORDER"
  | "FIRE";

/** What cards, bandits and ambushes share. An ambush has no more than this. */
export interface Entry {
  name: string;
  marks: string[];
  text: string;
  words: Word[];
}

export interface Design extends Entry {
  side: number;
  kind: "firepower" | "blocker" | "one-shot";
  cost: number;
  /** For a one-shot, what it counts as at the prison. */
  firepower: number;
}

export interface Bandit extends Entry {
  id: string;
  rating: number;
}

export interface Prison {
  name: string;
  place: number;
  wound: number;
  draws: number[];
  kills_if_tied: number;
  kills_if_foiled: number;
}

export interface Box {
  stand_in: boolean;
  slots: number;
  battlefields: { name: string; spaces: number; defence: number; hourglasses: number }[];
  cards: Record<string, Design>;
  bandits: Bandit[];
  ambushes: Record<string, Entry>;
  prison: Prison | null;
}

export interface Placed {
  /** Null while it lies face down. */
  card: string | null;
  grit: boolean;
  power: number;
}

export interface Field {
  columns: Placed[][];
  totals: number[];
  /** "?" while it lies face down. */
  ambush: string | null;
  fire: number;
  wound: number;
}

export interface Paying {
  for: "play" | "shift" | "bypass" | "derail" | "discard";
  card: string | null;
  wanted: number;
  picked: string[];
  saved: string[];
  /** The card to be shifted, and where to. */
  shift: { card: string; to: number } | null;
}

export interface View {
  box: Box;
  round: number;
  phase: string;
  marker: { field: number; space: number };
  border: number;
  alive: string[];
  grit: string[];
  fields: Field[];
  piles: { hand: number; deck: number; reshuffled: boolean }[];
  gang_discard: string[];
  law_discard: string[];
  derailed: boolean;
  prison: {
    open: boolean;
    step: number | null;
    wounded: boolean;
    prisoner: "locked" | "freed" | "left";
  } | null;
  ending: "shot" | "train" | "border" | null;
  hand: string[] | null;
  laid: string[];
  plan: { laid: string[]; left: string[] } | null;
  paying: Paying | null;
  why_not: Record<string, string>;
}

export interface Move extends Action {
  kind: string;
  card?: string;
  bandit?: string;
  ambush?: string;
  /** The card would find no target. */
  futile?: boolean;
  /** A target's column. */
  side?: number;
  field?: number;
  place?: number;
  to?: number;
}

export interface Happening extends GameEvent {
  card?: string;
  cards?: string[];
  bandit?: string;
  ambush?: string;
  place?: number;
  hit?: boolean;
  change?: number;
  outcome?: "freed" | "tied" | "foiled";
  /** The reader's hand after this event, if it changed. */
  hand?: string[];
}

export type Props = BoardProps<View, Move, Happening>;
