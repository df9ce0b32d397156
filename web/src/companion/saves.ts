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
}

export const saves = kept<Record<string, Saved | undefined>>("companions", {});

export function keep(game: string, saved: Saved): void {
  saves.set({ ...saves.value, [game]: saved });
}

export function download(game: string): void {
  saveFile(`sundown-${game}-companion.json`, saves.value[game]?.save ?? "");
}
