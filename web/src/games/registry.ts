/** Finds each game's board and cover by its folder's name, and loads them when they are needed. */
import type { ComponentType } from "preact";
import type { AnyBoard } from "../board.ts";

const boards = import.meta.glob<AnyBoard>("./*/index.tsx", { import: "default" });
const covers = import.meta.glob<ComponentType>("./*/cover.tsx", { import: "default" });

export async function loadBoard(game: string): Promise<AnyBoard | null> {
  return await boards[`./${game}/index.tsx`]?.() ?? null;
}

export async function loadCover(game: string): Promise<ComponentType | null> {
  return await covers[`./${game}/cover.tsx`]?.() ?? null;
}
