/** The six bandits and the Marshal. Each has a silhouette of their own, so colour is never the only clue. */
import { type Look, seatStyle, SKIN } from "../../kit.ts";
import type { Name } from "./types.ts";

export type Character = Name | "Marshal";

// deno-fmt-ignore
export const LOOKS: Record<Character, Look> = {
  Ghost: { skin: SKIN.fair, coat: "#f4f1e8", hat: "stetson", hatColour: "#f7f5ee", hair: "long", hairColour: "#aab6bd", eyes: "squint", neck: "mask", scarf: "#0d747c" },
  Doc: { skin: SKIN.fair, coat: "#2f6fc0", hat: "top", hatColour: "#27508f", hairColour: "#a04a1e", beard: "goatee", eyes: "glasses", mouth: "smirk", neck: "bow", scarf: "#f6b93b" },
  Belle: { skin: SKIN.fair, coat: "#8f45b8", hat: "plume", hatColour: "#6a2d8f", hair: "curls", hairColour: "#d2571f", eyes: "lashes", mouth: "lips", neck: "pearls", scarf: "#ffb3d1", extra: ["earring"] },
  Tuco: { skin: SKIN.bronze, coat: "#cf3a2a", hat: "sombrero", hatColour: "#ecc56c", hairColour: "#2e2226", beard: "handlebar", mouth: "grin", neck: "scarf", scarf: "#bd3226" },
  Django: { skin: SKIN.deep, coat: "#45414d", hat: "flat", hatColour: "#34303b", hairColour: "#1f181c", beard: "full", eyes: "squint", mouth: "grin", scarf: "#c9ced4", extra: ["bandolier"] },
  Cheyenne: { skin: SKIN.bronze, coat: "#3f8a38", hat: "band", hatColour: "#35742f", hatPattern: "diamonds", hair: "braids", hairColour: "#261c22", eyes: "lashes", mouth: "smirk", extra: ["earring"] },
  Marshal: { skin: SKIN.tan, coat: "#e0a526", hat: "stetson", hatColour: "#7c4a26", hairColour: "#f1eee6", beard: "handlebar", eyes: "squint", mouth: "frown", neck: "tie", scarf: "#f6b93b", extra: ["star"] },
};

/** Each character's place in `SEAT_STYLES`. */
export const STYLES: Record<Character, number> = {
  Tuco: 0,
  Doc: 1,
  Cheyenne: 2,
  Belle: 3,
  Marshal: 4,
  Django: 5,
  Ghost: 6,
};

export function paints(who: Character): { "--own": string; "--tint": string } {
  const { colour, tint } = seatStyle(STYLES[who]);
  return { "--own": colour, "--tint": tint };
}
