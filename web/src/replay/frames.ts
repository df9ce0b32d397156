import { api, ApiError } from "../api/http.ts";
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

/** The whole game, without the moves in which these eyes saw nothing change. */
export async function loadSteps(replay: Replay, reopen: () => Promise<Replay>, eyes: Eyes): Promise<Step[]> {
  const frames = await fetchFrames(replay, eyes).catch(async (error) => {
    // The server keeps only the replays last opened.
    if (error instanceof ApiError && error.status === 404) return fetchFrames(await reopen(), eyes);
    throw error;
  });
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
