import type { BoardModule, SoundName } from "../../kit.ts";
import { Board } from "./Board.tsx";
import "./board.css";
import "./memory.css";
import { Avatar, styleIndex } from "./cast.tsx";
import { recall, Reminder } from "./memory.tsx";
import { opening, tips } from "./teaching.tsx";
import type { Event, View } from "./schema.ts";
import type { Move } from "./types.ts";
import { isStill } from "./usePlay.ts";

const SOUNDS: Partial<Record<Event["kind"], SoundName>> = {
  reveal: "card",
  freeze: "bell",
  arrest: "coin",
  fine: "punch",
  lock: "punch",
};

export default {
  Board,
  ownNames: true,
  opening,
  tips,
  live: true,
  // Pairs are named on the board, pile by pile, and a bar would shift it in mid-race.
  inBar: (move, view) => isStill(view) && move.kind === "wait" && view.phase !== "naming",
  memory: { recall, Reminder },
  sound: (event) => SOUNDS[event.kind],
  seatStyle: styleIndex,
  avatar: (seat) => <Avatar seat={seat} />,
} satisfies BoardModule<View, Move, Event>;
