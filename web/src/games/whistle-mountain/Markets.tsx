/** What is for sale, and the tops of the scaffold stacks. */
import { Explain } from "../../kit.ts";
import { aboutTile } from "./about.tsx";
import { MARKETS } from "./lore.ts";
import { Price, TileFace } from "./Tile.tsx";
import type { Market, View } from "./schema.ts";

/** Tiles side by side, each of which explains itself. */
export function Shelf(
  { view, labels, ...face }: { view: View; labels: string[]; priced?: boolean; wordy?: boolean },
) {
  return (
    <div class="wm-shelf">
      {labels.map((label, place) => (
        <Explain
          key={`${label} ${labels.indexOf(label) - place}`}
          {...aboutTile(view, label)}
        >
          <span class="sr-only">{view.tiles[label].name}</span>
          <TileFace tile={view.tiles[label]} {...face} />
        </Explain>
      ))}
    </div>
  );
}

function Stall({ view, market, wordy }: { view: View; market: Market; wordy: boolean }) {
  const { tiles, left } = view.markets[market];
  const prices = view.board.docks.filter(({ action }) => action === market).map(({ prices }) => prices[0]);
  const span = Object.values(view.tiles).find(({ size }) => size === market)?.span;
  return (
    <section>
      <h3>
        {MARKETS[market]} {span && <small>{span.join("×")}</small>}
        {prices.map((price, place) =>
          (span || price) && <Price key={place} price={price} spelt={5} size={14} />
        )}
        <small class="wm-left">{tiles.length ? `${left} more` : "sold out"}</small>
      </h3>
      <Shelf view={view} labels={tiles} priced wordy={wordy} />
    </section>
  );
}

export function Markets({ view, wordy }: { view: View; wordy: boolean }) {
  const tops = view.stacks.flatMap(({ top }) => top ?? []);
  return (
    <div class="wm-markets">
      {(Object.keys(MARKETS) as Market[]).map((market) => (
        <Stall
          key={market}
          {...{ view, market, wordy }}
        />
      ))}
      <section>
        <h3>
          Scaffold stacks{" "}
          <small class="wm-left">{view.stacks.reduce((sum, { left }) => sum + left, 0)} in all</small>
        </h3>
        <Shelf view={view} labels={tops} />
      </section>
    </div>
  );
}
