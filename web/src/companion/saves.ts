/** Each companion's game, kept on this device. */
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
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saves.value[game]?.save ?? ""], { type: "application/json" }));
  link.download = `sundown-${game}-companion.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
