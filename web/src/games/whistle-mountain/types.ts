/** Joins the types that are generated from the engine's `show/schema.py` to the kit's. */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";
import type { Details, Event, View } from "./schema.ts";

export type Move = Action & Details;
export type Happening = GameEvent & Event;
export type Props = BoardProps<View, Move, Happening>;
