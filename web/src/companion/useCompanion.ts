import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { CompanionAnswer, CompanionRequest } from "../api/schema.ts";
import { complain } from "../app/Toast.tsx";
import { useStore } from "../ui/store.ts";
import { type Draft, keep, type Saved, saves } from "./saves.ts";

const BLANK: Draft = { values: {}, ticks: [] };
const MOST_PARKED = 20;

/** The drafts that outlast a request: all but that of a screen which it answers. */
function parkedAfter(request: CompanionRequest, shown?: CompanionAnswer, saved?: Saved) {
  if (!shown || !saved || "save" in request || request.do === "restart") return {};
  const { values, ticks, parked = {} } = saved;
  const aside = shown.screen.asides?.some(({ id }) => id === request.press);
  const begun = Object.keys(values).length + ticks.length > 0;
  if (!begun || (request.do === "answer" && !aside)) return parked;
  return Object.fromEntries(
    [...Object.entries(parked), [shown.place, { values, ticks }]].slice(-MOST_PARKED),
  );
}

/** A game's companion, as saved on this device. It follows what another tab does to it. */
export function useCompanion(game: string) {
  const saved = useStore(saves)[game];
  const [answer, setAnswer] = useState<CompanionAnswer>();
  const [error, setError] = useState<Error>();
  const busy = useRef(false);

  async function ask(request: CompanionRequest, drafts: (place: string) => Omit<Saved, "save" | "playing">) {
    if (busy.current) return;
    busy.current = true;
    try {
      const next = await api.companion(game, { ...request, revision: "latest" });
      setAnswer(next);
      setError(undefined);
      const playing = (next.can_undo || next.can_redo) && !next.is_over;
      keep(game, { ...drafts(next.place), save: next.save, playing });
    } finally {
      busy.current = false;
    }
  }

  useLayoutEffect(() => {
    if (!answer || answer.save !== saved?.save) {
      ask({ save: saved?.save }, () => saved ?? BLANK).catch(setError);
    }
  }, [saved?.save]);

  /** With a `save`, it takes the place of this game. */
  const send = (request: CompanionRequest) =>
    ask({ save: answer?.save, ...request }, (place) => {
      const { [place]: draft = BLANK, ...parked } = parkedAfter(request, answer, saves.value[game]);
      return { ...draft, parked };
    }).catch(complain);

  return {
    answer,
    error,
    send,
    draft: saved ?? BLANK,
    edit: (change: Partial<Draft>) => saved && keep(game, { ...saved, ...change }),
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
