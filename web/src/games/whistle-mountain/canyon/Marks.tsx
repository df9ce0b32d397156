/** What is drawn over the pieces: the ghost, the lit targets, and what has just happened. */
import { type Box, classes } from "../../../kit.ts";
import type { Aim } from "../aiming.ts";
import { type GlyphName, type Sign, Signs } from "../art/glyphs.tsx";
import { CELL, rim, Worker } from "../art/pieces.tsx";
import { goodsSigns } from "../art/signs.ts";
import { liveryOf, SHIPS } from "../cast.ts";
import type { Cell, Spot, View } from "../schema.ts";
import type { Happening, Move, Props } from "../types.ts";
import { boxOf, bunkBox, floorBox, moved, rowOf, shapeOf, whirlpoolBox } from "./layout.ts";
import { Laid } from "./Pieces.tsx";

const machineCells = ({ machines }: View, label?: string) =>
  machines.find(({ tile }) => tile === label)?.cells;

function Outline({ cells, class: name }: { cells: Cell[]; class: string }) {
  const d = rim(shapeOf(cells));
  return (
    <g class={`wm-outline ${name}`} transform={moved(boxOf(cells))}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** Glyphs on a label at a top corner of a box, where they hide nothing that it touches. */
function Tag({ view, signs, over }: { view: View; signs: Sign[]; over: Box }) {
  if (!signs.length) return null;
  const w = Math.min(signs.length, 6) * 24 + 10;
  const right = over.x + over.w - 6;
  const x = right + w <= view.board.columns * CELL ? right + w / 2 : Math.max(w / 2, over.x + 6 - w / 2);
  return (
    <g class="wm-tag" transform={moved({ x, y: over.y - 26 })}>
      <rect x={-w / 2} width={w} height="30" rx="15" />
      <Signs signs={signs} y={3} size={24} room={w - 10} />
    </g>
  );
}

function outcomeSigns(
  { gain = "", machines = [], vp, promotes = [], floods, robbed }: Partial<Spot>,
): Sign[] {
  const several = (name: GlyphName, { length }: unknown[]): Sign[] =>
    length ? [[name, length > 1 ? `${length}` : undefined]] : [];
  const signs = [...goodsSigns(gain), ...several("machine", machines), ...several("promote", promotes)];
  if (vp) signs.unshift(["vp", `+${vp}`]);
  if (floods) signs.push(["flood"]);
  if (robbed) signs.push(["robbed"]);
  return signs;
}

export function Ghost({ view, aim: { ghost, places, dock } }: { view: View; aim: Aim }) {
  const { side, tile: label = "" } = view.step!;
  const [tile, livery, box] = [view.tiles[label], liveryOf(view, side), boxOf(ghost.cells)];
  const open = [...new Set(places.flatMap(({ cells }) => cells))].map((cell) => boxOf([cell]));
  const worth = view.board.floor_vp[view.board.floor_of_row[rowOf(ghost.at) - 1] - 1];
  const lit = (
    <path
      class={classes("wm-open", tile?.kind)}
      d={open.map(({ x, y }) => `M${x + 3} ${y + 3}h34v34h-34z`).join("")}
    />
  );
  if (dock) return lit;
  return (
    <>
      {lit}
      {ghost.icons?.map((cell) => {
        const { x, y } = boxOf([cell]);
        return <circle key={cell} class="wm-reached" cx={x + CELL / 2} cy={y + CELL / 2} r="16.5" />;
      })}
      {ghost.machines?.map((label) => (
        <Outline key={label} class="reached" cells={machineCells(view, label)!} />
      ))}
      <g class="wm-ghost" data-drag transform={moved(box)}>
        <rect width={box.w} height={box.h} fill="transparent" />
        <g opacity={tile?.kind === "machine" ? 0.72 : 0.92}>
          {tile ? <Laid tile={tile} cells={ghost.cells} livery={livery} /> : <Worker livery={livery} />}
        </g>
      </g>
      <Outline class={ghost.robbed ? "ghost robbed" : "ghost"} cells={ghost.cells} />
      <Tag
        view={view}
        over={box}
        signs={tile ? outcomeSigns(ghost) : [["tower"], ["vp", `${worth}`]]}
      />
    </>
  );
}

function targetBox(view: View, move: Move): Box | undefined {
  if (move.kind === "worker") return boxOf([move.cell]);
  if (move.kind === "floor") return floorBox(view.board, move.floor);
  if (move.kind === "whirlpool") return whirlpoolBox(view);
  if (move.kind === "barracks") return bunkBox(view, view.crews[view.step!.side].barracks[0]);
}

/** Workers that can be picked where they stand. The tray has their buttons. */
export function Targets({ view, actions, act }: Props) {
  const targets = actions.flatMap((move) => {
    const box = targetBox(view, move);
    return box ? [{ move, box }] : [];
  });
  return (
    <g>
      {/* The margins that forgive a near miss lie under every target, so that none steals a neighbour's tap. */}
      {targets.map(({ move, box }) => (
        <g
          key={`near ${move.id}`}
          class="wm-target"
          transform={moved(box)}
          onClick={() => act(move)}
        >
          <rect x="-24" y="-24" width={box.w + 48} height={box.h + 48} fill="transparent" />
        </g>
      ))}
      {targets.map(({ move, box }) => (
        <g
          key={move.id}
          class="wm-target"
          transform={moved(box)}
          onClick={() => act(move)}
        >
          <rect width={box.w} height={box.h} fill="transparent" />
          <rect width={box.w} height={box.h} rx="9" />
          <rect width={box.w} height={box.h} rx="9" />
          {move.kind === "worker" && <text class="wm-mark" x="20" y="-7" font-size="16">{move.cell}</text>}
        </g>
      ))}
    </g>
  );
}

function cellsOf(view: View, event: Happening): Cell[] | undefined {
  if ("cells" in event) return event.cells;
  if (!("tile" in event && event.tile)) return;
  return machineCells(view, event.tile) ?? view.ships[event.side][SHIPS.indexOf(event.tile)]?.cells;
}

/** Where in the canyon an event takes place, if anywhere. */
export function sceneOf(view: View, event: Happening): Box | null {
  if ("floor" in event) return floorBox(view.board, event.floor);
  if (event.kind === "flood") return whirlpoolBox(view);
  const cells = cellsOf(view, event);
  return cells ? boxOf(cells) : null;
}

export function Flash({ view, event }: { view: View; event: Happening }) {
  const cells = cellsOf(view, event);
  if (!cells) return null;
  const signs = outcomeSigns({ gain: "goods" in event ? event.goods : "", vp: "vp" in event ? event.vp : 0 });
  return (
    <>
      <Outline class="flash" cells={cells} />
      <g class="wm-float">
        <Tag view={view} over={boxOf(cells)} signs={signs} />
      </g>
    </>
  );
}

const PLACINGS = ["scaffold", "machine", "land", "post"];

/** Marks what the others have put down since the reader's last move. */
export function News({ events, seat }: Props) {
  const mine = events.findLastIndex((event) => event.seat === seat);
  const news = seat === null ? [] : events.slice(mine + 1).filter(({ kind }) => PLACINGS.includes(kind));
  return (
    <g>
      {news.map((event, place) =>
        "cells" in event && <Outline key={place} class="news" cells={event.cells} />
      )}
    </g>
  );
}
