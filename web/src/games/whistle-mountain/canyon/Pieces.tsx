/** What the players have put in the canyon. */
import { classes, explain } from "../../../kit.ts";
import { aboutShip, aboutTile, aboutWorker } from "../about.tsx";
import { Airship, CELL, Machine, Scaffold, Worker } from "../art/pieces.tsx";
import { type Livery, liveryOf } from "../cast.ts";
import { tallied } from "../lore.ts";
import type { Cell, Tile, View } from "../schema.ts";
import type { Props } from "../types.ts";
import { telling } from "./Buildings.tsx";
import { boxOf, bunkBox, floorBox, moved, rowOf, shapeOf, whirlpoolBox } from "./layout.ts";
import type { Point } from "./useCamera.ts";

/** A scaffold, a machine or an airship as it lies on these cells, from their top left corner. */
export function Laid(
  { tile, cells, livery, dead }: { tile: Tile; cells: Cell[]; livery?: Livery; dead?: boolean },
) {
  const { w, h } = boxOf(cells);
  if (tile.kind === "scaffold") return <Scaffold shape={shapeOf(cells)} icons={tile.icons!} />;
  if (tile.kind === "machine") return <Machine tile={tile} width={w / CELL} height={h / CELL} dead={dead} />;
  return <Airship livery={livery!} length={cells.length} upright={h > w} />;
}

export function Works({ view, of }: { view: View; of: "scaffolds" | "machines" }) {
  return (
    <g>
      {view[of].map(({ tile, cells }) => {
        const dead = of === "machines" && cells.some((cell) => rowOf(cell) <= view.level);
        const note = dead ? "The water has stopped it for good." : "";
        return (
          <g
            key={cells[0]}
            {...telling(() => aboutTile(view, tile, note))}
            transform={moved(boxOf(cells))}
          >
            <g class="wm-built">
              <Laid tile={view.tiles[tile]} cells={cells} dead={dead} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

export function Fleet({ view, before }: Pick<Props, "view" | "before">) {
  return (
    <g>
      {view.ships.flatMap((ships, side) =>
        ships.map((now, ship) => {
          const cells = now.cells ?? before.ships[side][ship].cells;
          if (!cells) return null;
          const { x, y, w, h } = boxOf(cells);
          return (
            <g
              key={`${side} ${ship}`}
              class={classes("wm-ship wm-tells", !now.cells && "leaving")}
              style={{ translate: `${x}px ${y}px` }}
              onClick={(event) => explain(aboutShip(view, side, ship), event.currentTarget)}
            >
              <g>
                <Airship livery={liveryOf(view, side)} length={cells.length} upright={h > w} />
              </g>
            </g>
          );
        })
      )}
    </g>
  );
}

/** Where each of a side's workers is: a cell, "barracks 3", "tower 2" or "whirlpool". */
function whereabouts({ crews }: View, side: number): string[] {
  const { barracks, scaffolds, tower, whirlpool } = crews[side];
  return [
    ...scaffolds,
    ...barracks.map((floor) => `barracks ${floor}`),
    ...tower.map((floor) => `tower ${floor}`),
    ...Array<string>(whirlpool).fill("whirlpool"),
  ];
}

/** The top left corner of a worker, and its size against one on the grid. */
function stance(view: View, side: number, where: string): Point & { scale: number } {
  const [place, floor] = where.split(" ");
  const along = side / (view.sides.length - 1);
  if (place === "whirlpool") {
    const { x, y, w } = whirlpoolBox(view);
    return { x: x + 30 + along * (w - 96), y: y + 1, scale: 0.85 };
  }
  if (!floor) return { ...boxOf([place]), scale: 1 };
  const { x, y, w } = place === "tower" ? floorBox(view.board, Number(floor)) : bunkBox(view, Number(floor));
  return { x: x + 2 + along * (w - (place === "tower" ? 66 : 35)), y: y + 6, scale: 0.78 };
}

const posed = ({ x, y, scale }: Point & { scale: number }) => `translate(${x}px, ${y}px) scale(${scale})`;

/** What is in `items` and not in `others`, counting repeats. */
function without(items: string[], others: string[]): string[] {
  return others.reduce(
    (left, other) => left.includes(other) ? left.toSpliced(left.indexOf(other), 1) : left,
    items,
  );
}

export function Crews({ view, before, events }: Pick<Props, "view" | "before" | "events">) {
  return (
    <g>
      {view.crews.map((_, side) => {
        const livery = liveryOf(view, side);
        const [now, then] = [whereabouts(view, side), whereabouts(before, side)];
        const [reached, left] = [without(now, then), without(then, now)];
        return (
          <g key={side}>
            {tallied(without(now, reached)).map(([where, count]) => (
              <g
                key={where}
                {...view.crews[side].scaffolds.includes(where)
                  ? telling(() => aboutWorker(view, side, rowOf(where)))
                  : { class: "wm-idle" }}
                style={{ transform: posed(stance(view, side, where)) }}
              >
                <Worker livery={livery} />
                {count > 1 && <text class="wm-mark" x="33" y="31" font-size="21">{count}</text>}
              </g>
            ))}
            {reached.map((where, place) => (
              <g
                key={`${events.length} ${place}`}
                class="wm-traveller"
                style={{
                  "--from": posed(stance(before, side, left[place] ?? where)),
                  transform: posed(stance(view, side, where)),
                }}
              >
                <Worker livery={livery} />
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
