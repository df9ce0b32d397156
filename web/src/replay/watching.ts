/** What a board gets when its game is only being looked at. */
import type { Replay } from "../api/schema.ts";
import { isBot, seatName } from "../app/server.ts";
import type { AnyBoard } from "../board.ts";
import { useNaming } from "../table/useNaming.ts";

export const IDLE = {
  prompt: null,
  actions: [],
  act() {},
  actMany() {},
  back: null,
  cancel: null,
  paused: false,
};

/** The seats of a past game, and its events in their names. */
export function useCast(board: AnyBoard, cast: Replay["seats"], shown: Parameters<typeof useNaming>[3]) {
  const players = cast.map((seat) => ({ ...seat, name: seatName(seat.name), bot: false, acting: false }));
  const named = useNaming(board, players, ({ seat }) => !!cast[seat].name && !isBot(cast[seat].name), shown);
  return { ...named, seats: players.map(named.naming.seat) };
}
