/** Spells prices and a pack's effect words in glyphs. */
import { tallied } from "../lore.ts";
import type { Goods, Tile } from "../schema.ts";
import type { GlyphName, Sign } from "./glyphs.tsx";

/** Up to `spelt` resources are drawn one by one; more are counted. */
export function goodsSigns(goods: Goods, spelt = 3): Sign[] {
  if (goods.length <= spelt) return [...goods].map((letter) => [letter as GlyphName]);
  return tallied(goods).map(([letter, count]) => [letter as GlyphName, count > 1 ? `${count}` : undefined]);
}

function termSigns(term: string): Sign[] {
  const [word, what, amount] = term.split(" ");
  const several = Number(what) > 1 ? what : undefined;
  switch (word) {
    case "gain":
      return goodsSigns(what);
    case "pay":
      return [...goodsSigns(what.slice(0, -1), 1), ["to"], ...termSigns(term.slice(term.indexOf(":") + 2))];
    case "vp":
      return [["vp", what]];
    case "per":
      return [["vp", "1"], ["each"], [what as GlyphName]];
    case "draw":
      return [["card", several]];
    case "buy":
      return [[what as GlyphName, Number(amount) ? `−${amount}` : undefined]];
    default:
      return [[word as GlyphName, several]];
  }
}

export function effectSigns(effect = ""): Sign[] {
  return effect ? effect.split("; ").flatMap(termSigns) : [];
}

const TRIGGERS: Record<string, Sign[]> = {
  forge: [["forge"]],
  dock: [["dock"]],
  field: [["field"]],
  scaffolded: [["scaffold"]],
  machined: [["machine"]],
  promoted: [["promote"]],
  flood: [["flood"]],
  end: [["end"]],
  aeronaut: [["field"], ["*"]],
  architect: [["scaffold"], ["vp", "+2"]],
  admiral: [["build"], ["machine"]],
};

/** What a tile does, after what sets it off. */
export function tileSigns({ kind, trigger, effect }: Tile): Sign[] {
  if (kind === "upgrade" && !effect) return [["upgrade"]];
  const cause = TRIGGERS[trigger ?? ""] ?? [];
  return [...cause, ...(cause.length && effect ? [["to"] as Sign] : []), ...effectSigns(effect)];
}
