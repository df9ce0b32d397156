/** What a game's folder may bring to the workshop, as the default export of its `workshop.tsx`. */
import type { ComponentType } from "preact";

export interface Drawing<Face> {
  /** One entry of the pack's list `shelf`, as wide as `--face-width`. `face` is as in the game's legend. */
  Face: ComponentType<{ face: Face; shelf: string; place: number }>;
  /** One of the pictures that an entry may choose. */
  Picture: ComponentType<{ name: string }>;
}

export type AnyDrawing = Drawing<Record<string, unknown>>;

const drawings = import.meta.glob<AnyDrawing>("../games/*/workshop.tsx", { import: "default" });

export async function loadDrawing(game: string): Promise<AnyDrawing | null> {
  return await drawings[`../games/${game}/workshop.tsx`]?.() ?? null;
}
