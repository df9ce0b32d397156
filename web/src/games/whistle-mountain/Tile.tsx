/** Tiles off the grid: their pictures, and their faces in markets and hands. */
import { classes } from "../../kit.ts";
import { Glyph, Signs } from "./art/glyphs.tsx";
import { NamedPicture } from "./art/NamedPicture.tsx";
import { extent, Loose, Machine, Scaffold } from "./art/pieces.tsx";
import { effectSigns, goodsSigns, tileSigns } from "./art/signs.ts";
import type { Goods, Tile } from "./schema.ts";

/** A tile's picture, within a square of `size` pixels or a box `wide` across. */
export function TileArt({ tile, size, wide = size }: { tile: Tile; size: number; wide?: number }) {
  if (tile.kind !== "scaffold" && tile.kind !== "machine") {
    return (
      <span class={classes("wm-seal", tile.kind)} style={{ width: `${wide}px` }}>
        {tile.picture
          ? <NamedPicture picture={tile.picture} size={size * 0.55} />
          : tile.kind !== "ability" && <Glyph name={tile.kind as "card"} size={size * 0.4} />}
        <Signs signs={tileSigns(tile)} size={size * 0.4} />
      </span>
    );
  }
  const [width, height] = tile.span ?? extent(tile.shape!);
  return (
    <Loose
      width={width}
      height={height}
      cell={Math.min(wide / width, size / height, tile.shape ? size / 2.6 : size)}
    >
      {tile.shape
        ? <Scaffold shape={tile.shape} icons={tile.icons!} />
        : <Machine tile={tile} width={width} height={height} />}
    </Loose>
  );
}

export function Price({ price, spelt, size = 16 }: { price: Goods; spelt?: number; size?: number }) {
  return (
    <span class="wm-price">{price ? <Signs signs={goodsSigns(price, spelt)} size={size} /> : "free"}</span>
  );
}

/** A small card: its name, its effect in glyphs, and what it is worth. `wordy` spells the effect out. */
export function TileFace({ tile, count = 1, priced, wordy }: {
  tile: Tile;
  count?: number;
  priced?: boolean;
  wordy?: boolean;
}) {
  const drawn = tile.kind === "scaffold" || tile.kind === "machine";
  return (
    <span class={classes("wm-face day", tile.kind, drawn && "drawn", wordy && "wordy")}>
      {drawn
        ? (
          <span class="wm-face-art">
            <TileArt tile={tile} size={72} wide={104} />
          </span>
        )
        : (
          <>
            <b>{tile.picture && <NamedPicture picture={tile.picture} size={15} />} {tile.name}</b>
            <span class="wm-face-signs">
              <Signs signs={tileSigns(tile)} />
            </span>
          </>
        )}
      {wordy && tile.types && (
        <small>
          <i>{tile.types.join(", ")}</i>
        </small>
      )}
      {wordy && tile.text && <small>{tile.text}</small>}
      {priced && tile.price !== undefined && <Price price={tile.price} spelt={4} size={15} />}
      {tile.vp !== undefined && <Glyph name="vp" mark={tile.vp} size={24} class="wm-worth" />}
      {tile.bonus && !wordy && (
        <Signs class="wm-bonus" signs={[["build"], ...effectSigns(tile.bonus)]} size={15} />
      )}
      {count > 1 && <i class="wm-count">×{count}</i>}
    </span>
  );
}
