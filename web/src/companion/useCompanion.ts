import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { CompanionAnswer, CompanionRequest } from "../api/schema.ts";
import { complain } from "../app/Toast.tsx";
import { useStore } from "../ui/store.ts";
import { type Draft, keep, saves } from "./saves.ts";

const BLANK: Draft = { values: {}, ticks: [] };

/** A game's companion, as saved on this device. It follows what another tab does to it. */
export function useCompanion(game: string) {
  const saved = useStore(saves)[game];
  const [answer, setAnswer] = useState<CompanionAnswer>();
  const [error, setError] = useState<Error>();
  const busy = useRef(false);

  async function ask(request: CompanionRequest, draft: Draft): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    try {
      const next = await api.companion(game, request);
      setAnswer(next);
      setError(undefined);
      keep(game, { ...draft, save: next.save, playing: next.can_undo && !next.is_over });
    } finally {
      busy.current = false;
    }
  }

  useLayoutEffect(() => {
    if (!answer || answer.save !== saved?.save) ask({ save: saved?.save }, saved ?? BLANK).catch(setError);
  }, [saved?.save]);

  return {
    answer,
    error,
    draft: saved ?? BLANK,
    edit: (change: Partial<Draft>) => saved && keep(game, { ...saved, ...change }),
    send: (request: CompanionRequest) => ask({ save: answer?.save, ...request }, BLANK).catch(complain),
  };
}

/** Keeps the screen on, as the phone lies untouched while people play. */
export function useWakeLock(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
