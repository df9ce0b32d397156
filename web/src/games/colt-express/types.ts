/** Joins the types that are generated from `show/schema.py` to the kit. */
import type { Action, BoardProps, GameEvent } from "../../kit.ts";
import type { Details, Event, Face, RoundCard, View } from "./schema.ts";

export type { Face, Loot, Own, Rules, View } from "./schema.ts";

export type Name = View["pairs"][number][number];
export type LootKind = keyof View["bandits"][number]["loot"];
export type CardKind = Face["card"];
export type TurnKind = RoundCard["turns"][number];

/** `i2` is inside car 2, and `r2` its roof. */
export type SpotName = string;

export type Move = Action & Details;
export type MoveOf<Kind extends Move["kind"]> = Move & { kind: Kind };
export type Happening = GameEvent & Event;
export type Props = BoardProps<View, Move, Happening>;

/** A large screen, an upright phone, or one on its side. */
export type Shape = "roomy" | "snug" | "flat";
