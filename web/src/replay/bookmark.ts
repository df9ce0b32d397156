/** A replay's place, kept through a reload. */
import { useLayoutEffect } from "preact/hooks";
import { kept } from "../ui/store.ts";
import type { Eyes } from "./frames.ts";

export interface Bookmark {
  address: string;
  move: number;
  eyes: Eyes;
}

const bookmark = kept<Bookmark | null>("bookmark.1", null, "sessionStorage");

export function bookmarkHere(): Bookmark | null {
  return bookmark.value?.address === location.href ? bookmark.value : null;
}

export function useBookmark(move: number, eyes: Eyes): void {
  useLayoutEffect(() => {
    bookmark.set({ address: location.href, move, eyes });
    // Leaving runs this, and a reload does not.
    return () => bookmark.set(null);
  }, [move, eyes]);
}
