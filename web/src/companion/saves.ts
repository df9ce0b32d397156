/** Each companion's game, kept on this device. */
import { saveFile } from "../ui/files.tsx";
import { kept } from "../ui/store.ts";

/** What has been filled in or ticked off on a screen, but not sent yet. */
export interface Draft {
  values: Record<string, unknown>;
  ticks: number[];
}

export interface Saved extends Draft {
  save: string;
  playing: boolean;
  /** The drafts of screens that were left by an aside, an undo or a redo, by their place. */
  parked?: Record<string, Draft>;
}

export const saves = kept<Record<string, Saved | undefined>>("companions", {});

export function keep(game: string, saved: Saved): void {
  saves.set({ ...saves.value, [game]: saved });
}

export function download(game: string): void {
  saveFile(`sundown-${game}-companion.json`, saves.value[game]?.save ?? "");
}
