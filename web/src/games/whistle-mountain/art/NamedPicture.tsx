import { CAST, Portrait } from "../../../kit.ts";
import type { Picture } from "../schema.ts";
import { Glyph, type GlyphName } from "./glyphs.tsx";

const GOODS: Record<string, GlyphName> = { water: "W", coal: "C", iron: "I", gold: "G", whistle: "H" };

/** A picture by the name that a pack gives it. */
export function NamedPicture(
  { picture, ...placed }: { picture: Picture; size: number; x?: number; y?: number },
) {
  return picture in CAST
    ? <Portrait look={CAST[picture as keyof typeof CAST]} {...placed} />
    : <Glyph name={GOODS[picture] ?? picture as GlyphName} {...placed} />;
}
