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
  let events: GameEvent[] = [], last = frames[0];
  for (const sent of frames) {
    const frame = sent.patch ? patched(last, sent) : sent;
    const news = !steps.length || frame.events.length || frame.move === replay.moves || differ(last, frame);
    last = frame;
    if (!news) continue;
    if (frame.events.length) events = [...events, ...frame.events];
    steps.push({ ...frame, events, seat: eyes === "all" ? null : eyes });
  }
  return steps;
}

/** What has not changed is shared with the last frame, so a long game takes little memory. */
function patched(last: Frame, patch: Frame): Frame {
  return {
    ...patch,
    view: { ...last.view, ...patch.view },
    views: patch.views && patch.views.map((view, seat) => ({ ...last.views?.[seat], ...view })),
    position: patch.position && { ...last.position, ...patch.position },
  };
}

function differ(last: Frame, frame: Frame): boolean {
  const before = [last.view, ...last.views ?? []];
  return [frame.view, ...frame.views ?? []].some((view, at) =>
    Object.keys({ ...before[at], ...view }).some((key) =>
      view[key] !== before[at][key] && JSON.stringify(view[key]) !== JSON.stringify(before[at][key])
    )
  );
}
