/** Tiles to choose among, each with its whole text. It slides in over the canyon. */
import { ActionButton } from "../../kit.ts";
import { aboutTile } from "./about.tsx";
import { Glyph } from "./art/glyphs.tsx";
import { costing } from "./lore.ts";
import { Price, TileArt } from "./Tile.tsx";
import { tileMoves } from "./Tray.tsx";
import type { OptionMove, View } from "./schema.ts";
import type { Move, Props } from "./types.ts";

/** An answer to a tile's question, or a way to pay. */
function Answer({ view, move }: { view: View; move: Move & OptionMove }) {
  return (
    <ActionButton
      action={move}
      class="wm-offer wm-answer day"
      explain={move.tile ? aboutTile(view, move.tile) : undefined}
    >
      {move.tile && (
        <span class="wm-offer-art">
          <TileArt tile={view.tiles[move.tile]} size={54} wide={72} />
        </span>
      )}
      <span class="wm-offer-text">{move.text}</span>
      {move.price && <Price price={move.price} spelt={6} size={22} />}
    </ActionButton>
  );
}

export function Choice({ view, actions }: Props) {
  const buying = view.step!.kind === "buy";
  return (
    <div class="wm-choice" role="group" aria-label="Choose one">
      {tileMoves(actions).map((move) => {
        const tile = view.tiles[move.tile];
        return (
          <ActionButton
            key={move.id}
            action={move}
            worded
            label={buying ? `${tile.name}, ${tile.vp} VP, ${costing(move.price)}` : tile.name}
            class="wm-offer day"
            explain={aboutTile(view, move.tile)}
          >
            <span class="wm-offer-art">
              <TileArt tile={tile} size={54} wide={72} />
            </span>
            <span class="wm-offer-text">
              <b>{tile.name}</b>
              {tile.text}
            </span>
            {buying && (
              <span class="wm-offer-terms">
                <Glyph name="vp" mark={tile.vp} size={30} />
                {move.price && <Price price={move.price} />}
              </span>
            )}
          </ActionButton>
        );
      })}
      {actions.map((move) => move.kind === "option" && <Answer key={move.id} view={view} move={move} />)}
    </div>
  );
}
