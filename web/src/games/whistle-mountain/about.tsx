/** What each thing says of itself on a tap. */
import { type Explanation } from "../../kit.ts";
import { Glyph, type GlyphName } from "./art/glyphs.tsx";
import { Airship, Loose, Worker } from "./art/pieces.tsx";
import { isGang, liveryOf, SHIPS } from "./cast.ts";
import { capital, costing, counted, dockText, GOODS, listed, resources, signed } from "./lore.ts";
import { TileArt } from "./Tile.tsx";
import type { Market, Tile, View } from "./schema.ts";
import type { Props } from "./types.ts";

const glyph = (name: GlyphName) => <Glyph name={name} size={44} />;

const RULES: Record<Tile["kind"], string[]> = {
  ship: ["WM-33"],
  scaffold: ["WM-50", "WM-52"],
  machine: ["WM-54", "WM-46"],
  upgrade: ["WM-79"],
  card: ["WM-29"],
  award: ["WM-56", "WM-29"],
  ability: ["WM-25"],
};

function tileText({ kind, text, vp, span, price, icons }: Tile): string {
  switch (kind) {
    case "scaffold":
      return "Build it for 1 VP for each side that touches a scaffold or the water. An airship gains each icon " +
        `that it touches: this has ${resources(icons!.replaceAll(".", ""))}.`;
    case "machine":
      return `${text} It scores ${vp} VP when built on ${span!.join(" by ")} cells of scaffold.`;
    case "upgrade":
      return `${text} An upgrade, ${costing(price!)}, worth ${vp} VP at the end.`;
    case "card":
      return `${text} You may play one card a turn, besides your main action.`;
    case "award":
      return `${text} You may cash one award a turn, besides your main action.`;
    default:
      return text!;
  }
}

export function aboutTile({ tiles }: View, label: string, note = ""): Explanation {
  const tile = tiles[label];
  const art = <TileArt tile={tile} size={64} />;
  const types = tile.types ? ` Type: ${listed(tile.types)}.` : "";
  return { title: tile.name, text: `${note} ${tileText(tile)}${types}`, rule: RULES[tile.kind], art };
}

export function aboutShip(view: View, side: number, ship: number): Explanation {
  const length = view.tiles[SHIPS[ship]].shape!.length;
  const gang = isGang(view, side);
  return {
    title: gang ? `The Outlaws’ ${SHIPS[ship]}` : `${view.sides[side].name}’s ${SHIPS[ship]}`,
    text: gang
      ? "It takes up room. Land an airship so that it touches this one, and you are robbed."
      : `${
        capital(counted(length, "cell"))
      } long. Send it to a dock, or land it to gain the icons and activate ` +
        "the machines that it touches. It stays out until its owner Forges.",
    rule: gang ? "OU-41" : ["WM-33", "WM-44"],
    art: (
      <Loose width={length} cell={Math.min(44, 72 / length)}>
        <Airship livery={liveryOf(view, side)} length={length} />
      </Loose>
    ),
  };
}

export function aboutWorker(view: View, side: number, row: number): Explanation {
  const floor = view.board.floor_of_row[row - 1];
  const gang = isGang(view, side);
  return {
    title: gang ? "An Outlaw" : `${view.sides[side].name}’s worker`,
    text:
      `A machine built over this cell promotes it to floor ${floor}, worth ${
        view.board.floor_vp[floor - 1]
      } VP. ` +
      (gang
        ? "Land an airship beside it, and you are robbed."
        : "If the water gets here first, it falls in."),
    rule: gang ? ["WM-55", "OU-41"] : ["WM-55", "WM-65"],
    art: (
      <Loose cell={48}>
        <Worker livery={liveryOf(view, side)} />
      </Loose>
    ),
  };
}

/** What a dock does, and what it has to sell today. */
export function dockOffer(view: View, number: number): string {
  const dock = view.board.docks[number];
  const sold = view.markets[dock.action as Market]?.tiles.map((label) => {
    const { name, price } = view.tiles[label];
    return price ? `${name} (${resources(price)})` : name;
  });
  return dockText(dock) + (sold?.length ? ` On sale: ${listed(sold)}.` : "");
}

export function aboutDock(view: View, number: number, whyNot?: string): Explanation {
  const dock = view.board.docks[number];
  const blockers = view.outlaws?.blockers ?? [];
  const notes = [
    dockOffer(view, number),
    blockers.includes(number)
      ? !whyNot && "One of the Outlaws’ blockers fills it."
      : dock.beside.some((other) => blockers.includes(other)) &&
        "A blocker is right beside it: you would be robbed.",
  ];
  return {
    title: dock.name,
    text: notes.filter(Boolean).join(" "),
    rule: view.outlaws ? ["WM-37", "OU-43"] : "WM-37",
    whyNot,
  };
}

export function aboutGood({ board }: View, letter: string): Explanation {
  const use = letter === "H"
    ? "It pays in place of any other resource."
    : "Airships gain it from the icons that they touch.";
  return {
    title: capital(GOODS[letter]),
    text: `${use} At the end of a turn you keep at most ${board.storage}.`,
    rule: [letter === "H" ? "WM-11" : "WM-44", "WM-12"],
    art: glyph(letter as GlyphName),
  };
}

export function aboutFloor(view: View, floor: number): Explanation {
  const award = view.tiles[view.awards[floor - 1] ?? ""];
  return {
    title: `Tower floor ${floor}`,
    text:
      `Each worker here is safe from the water, and worth ${view.board.floor_vp[floor - 1]} VP at the end. ` +
      (award ? `The first to arrive wins ${award.name}: ${award.text}` : ""),
    rule: ["WM-55", "WM-56"],
    art: glyph(award ? "award" : "tower"),
  };
}

export const aboutBarracks = ({ board }: View): Explanation => ({
  title: "The barracks",
  text: `When you Forge, move a worker from here onto a scaffold ${costing(board.move)}. ` +
    "Each floor floods with its row. Once the barracks are empty, the game ends.",
  rule: ["WM-59", "WM-66", "WM-69"],
  art: glyph("move"),
});

export const aboutWhirlpool = ({ board }: View): Explanation => ({
  title: "The whirlpool",
  text: `Each worker left here scores ${signed(board.whirlpool_vp)} VP. ` +
    `Rescue one at a rescue dock, or ${costing(board.rescue)} when you Forge.`,
  rule: ["WM-73", "WM-60"],
  art: glyph("dunk"),
});

export const aboutWater = ({ board, level }: View): Explanation => ({
  title: `The water is at level ${level} of ${board.top_level}`,
  text:
    `Each machine that reaches above the striped line, over row ${board.danger_row}, raises it by one row. ` +
    "It sweeps workers into the whirlpool and stops machines.",
  rule: ["WM-63", "WM-65", "WM-67"],
  art: glyph("flood"),
});

/** Why a move, named by its notation, is not on offer. */
export function whyNot({ view, prompt, seat, result }: Props, move: string): string {
  if (seat === null || result) return "";
  return prompt ? view.step?.refused[move] ?? `Not now. ${prompt.text}` : "It is not your move.";
}
