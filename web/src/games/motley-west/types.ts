import type { Action, BoardProps } from "../../kit.ts";

export interface Colour {
  name: string;
  paint: string;
  pattern: "plain" | "dots" | "stripes" | "checks" | "zigzag" | "stars";
}

export interface Outlaw {
  kind: "outlaw";
  hat: Colour;
  scarf: Colour;
  armed: boolean;
  look: number;
}

export interface Bounty {
  kind: "bounty";
  item: "hat" | "scarf" | "gun";
  colour: Colour | null;
  reward: number;
}

export type Face = (Outlaw | Bounty) & { seat: number; text: string };

/** All that shows only briefly. Nothing else in a view tells a face. */
export interface Glimpse {
  ms: number;
  faces: Face[];
  why?: string;
  rule?: string;
}

export interface Player {
  name: string;
  stack: number;
  pile: number;
  fame: number;
  lock: number;
  arrests: number;
  points: number;
}

export interface View {
  phase: "reveal" | "chain" | "retry" | "naming" | "verdict" | "over";
  serial: number;
  ms: number | null;
  cards_left: number;
  pot: number;
  revealer: number;
  caller: number | null;
  named: number[];
  verdict: { match: boolean; points: number } | null;
  seats: Player[];
  glimpse: Glimpse | null;
}

export interface Move extends Action {
  kind: "hit" | "wait" | "name";
  seats?: [number, number];
}

export type Props = BoardProps<View, Move>;
