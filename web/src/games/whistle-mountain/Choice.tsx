/** Tiles to choose among, each with its whole text. It slides in over the canyon. */
import { ActionButton } from "../../kit.ts";
import { aboutTile } from "./about.tsx";
import { Glyph } from "./art/glyphs.tsx";
import { costing } from "./lore.ts";
import { Price, TileArt } from "./Tile.tsx";
import { tileMoves } from "./Tray.tsx";
import type { Props } from "./types.ts";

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
    </div>
  );
}
