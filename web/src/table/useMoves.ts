/** Sends the reader's moves: one for each prompt, timed in a race, and by itself when there is no choice. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection, Table } from "../api/connection.ts";
import { ApiError } from "../api/calls.ts";
import type { Prompt } from "../api/schema.ts";
import { speed } from "../app/settings.ts";
import { complain, toast } from "../app/Toast.tsx";
import type { Action, AnyBoard, AnyBoardProps } from "../board.ts";
import { closeExplanation } from "../ui/Explain.tsx";
import { noteMove } from "../ui/slips.ts";

const FORCED_MS = 1100;
const QUICKEST_FORCED_MS = 150;

type Picker = Parameters<AnyBoardProps["actMany"]>[0];

interface Situation {
  connection: Connection;
  board: AnyBoard;
  view: object;
  /** The prompt on screen. */
  prompt: Prompt | null;
  say(text: string): string;
  /** The reader is busy with something else, so nothing should play itself. */
  reading: boolean;
  onMove(from: Table): void;
}

export function useMoves(situation: Situation) {
  const { connection, board, view, prompt, reading } = situation;
  const [, redraw] = useState({});
  // In a ref, so that two taps in one frame send one move, and a board may keep `act` in a listener.
  const state =
    useRef({ situation, sent: null as { prompt: string; action: number } | null, shownAt: 0, undoing: false })
      .current;
  state.situation = situation;

  useLayoutEffect(() => {
    state.shownAt = performance.now();
    const frame = requestAnimationFrame(() => state.shownAt = performance.now());
    return () => cancelAnimationFrame(frame);
  }, [prompt?.id]);

  /** Resolves to whether the move counted. */
  async function send({ id, race }: Prompt, action: Action): Promise<boolean> {
    if (state.sent?.prompt === id) return false;
    const elapsed_ms = race ? performance.now() - state.shownAt : undefined;
    state.sent = { prompt: id, action: action.id };
    state.undoing = false;
    noteMove();
    state.situation.onMove(connection.table.value!);
    closeExplanation();
    redraw({});
    try {
      await connection.move({ prompt: id, action: action.id, elapsed_ms });
      return true;
    } catch (error) {
      // A prompt that has lapsed needs no apology: the board shows what happened instead.
      if (!(error instanceof ApiError && error.status === 409)) complain(error);
      if (state.sent?.prompt === id) state.sent = null;
      redraw({});
      return false;
    }
  }

  function act(action: Action): void {
    const { prompt } = state.situation;
    if (prompt?.actions.some(({ id }) => id === action.id)) void send(prompt, action);
  }

  async function actMany(next: Picker): Promise<void> {
    let { prompt, view } = state.situation;
    while (prompt) {
      const action = next(prompt.actions, view);
      if (!action || !await send(prompt, action)) return;
      prompt = connection.table.value!.prompt;
      view = connection.table.value!.view!;
    }
  }

  /** Resolves to whether the steps from this prompt on were taken back. */
  async function goBack(answered: string | null | undefined): Promise<boolean> {
    if (!answered) return false;
    state.undoing = true;
    noteMove();
    closeExplanation();
    return await connection.back(answered).then(() => true, (error) => (complain(error), false));
  }

  const back = () => void goBack(connection.table.value?.back);

  /** Takes back a whole choice. One that was only half made has changed nothing, and needs no word. */
  async function undo(): Promise<void> {
    const choice = connection.table.value?.undo;
    if (choice && await goBack(choice.prompt) && !choice.half_made) {
      toast(`Took back: ${state.situation.say(choice.text)}`);
    }
  }

  const only = prompt?.actions.length === 1 && !prompt.race ? prompt.actions[0] : null;
  // Straight after an undo a forced step waits, or the reader could never go back past it.
  const forced = !!only && !reading && !state.undoing && (board.playsItself?.(only, view) ?? !board.live);
  useLayoutEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => act(only), speed.value ? FORCED_MS / speed.value : QUICKEST_FORCED_MS);
    return () => clearTimeout(timer);
  }, [prompt?.id, forced]);

  const sending = state.sent && state.sent.prompt === prompt?.id ? state.sent.action : null;
  return { act, actMany, back, undo, sending, forced };
}
