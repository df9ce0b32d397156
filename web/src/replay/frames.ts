import { api, ApiError } from "../api/calls.ts";
import type { Frame, Replay } from "../api/schema.ts";
import type { GameEvent } from "../board.ts";

const PAGE = 200;

/** Whose eyes a replay is seen through; null is a spectator's. */
export type Eyes = number | "all" | null;

/** A frame with every event up to it, ready for playback. */
export interface Step extends Frame {
  seat: number | null;
}

async function fetchFrames({ id, moves }: Replay, eyes: Eyes): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (let start = 0; start <= moves; start += PAGE) {
    frames.push(...(await api.frames(id, eyes, start, PAGE)).frames);
  }
  return frames;
}

/** The server keeps only the replays last opened, so `ask` may have to be tried again. */
export function whileOpen<T>(
  replay: Replay,
  reopen: () => Promise<Replay>,
  ask: (open: Replay) => Promise<T>,
) {
  return ask(replay).catch(async (error) => {
    if (error instanceof ApiError && error.status === 404) return ask(await reopen());
    throw error;
  });
}

/** The whole game, without the moves in which these eyes saw nothing change. */
export async function loadSteps(replay: Replay, reopen: () => Promise<Replay>, eyes: Eyes): Promise<Step[]> {
  const frames = await whileOpen(replay, reopen, (open) => fetchFrames(open, eyes));
  const steps: Step[] = [];
  let events: GameEvent[] = [], seen = "";
  for (const frame of frames) {
    const picture = JSON.stringify([frame.view, frame.views]);
    if (picture === seen && !frame.events.length && frame.move < replay.moves) continue;
    seen = picture;
    events = [...events, ...frame.events];
    steps.push({ ...frame, events, seat: eyes === "all" ? null : eyes });
  }
  return steps;
}
