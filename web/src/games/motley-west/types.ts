import type { Action, BoardProps } from "../../kit.ts";
import type { BountyFace, Details, Event, OutlawFace, View } from "./schema.ts";

export type Move = Action & Details;
export type Props = BoardProps<View, Move, Event>;

export type Face = OutlawFace | BountyFace;
/** Cards to draw, which need not be on a pile. */
export type Outlaw = Omit<OutlawFace, "seat" | "text">;
export type Bounty = Omit<BountyFace, "seat" | "text">;
