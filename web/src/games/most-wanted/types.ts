import type { Action, BoardProps } from "../../kit.ts";
import type { Details, Event, View } from "./schema.ts";

export type Move = Action & Details;
export type Happening = Event & { scene?: Partial<View> };
export type Props = BoardProps<View, Move, Happening>;
export type Tile = View["tiles"][number];
