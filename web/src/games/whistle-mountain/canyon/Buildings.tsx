/** What stands round the grid: the backdrop and the barracks behind the water, the tower in front of it. */
import { explain, type Explanation, INK } from "../../../kit.ts";
import { aboutBarracks, aboutFloor, aboutWater, aboutWhirlpool } from "../about.tsx";
import { Glyph, Signs } from "../art/glyphs.tsx";
import { CELL, Plate } from "../art/pieces.tsx";
import { Cliff, Dam, Mountain, Water, Whirl } from "../art/scenery.tsx";
import { effectSigns } from "../art/signs.ts";
import { signed } from "../lore.ts";
import type { View } from "../schema.ts";
import {
  bunkBox,
  cellAt,
  DEPTH,
  floorBox,
  floorRows,
  GUTTER,
  moved,
  topOf,
  TOWER_WIDTH,
  whirlpoolBox,
} from "./layout.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, below) => below + 1);

/** Props that make a part of the drawing explain itself on a tap. */
export const telling = (about: () => Explanation) => ({
  class: "wm-tells",
  onClick: (event: MouseEvent) => explain(about(), event.currentTarget as Element),
});

function Barracks({ view }: { view: View }) {
  const { x, y, w } = bunkBox(view, view.board.barracks);
  return (
    <g {...telling(() => aboutBarracks(view))} stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <path d={`M${x + 6} 0v90M${x + w - 6} 0v90`} stroke="#54301d" stroke-width="6" />
      <rect x={x} y={y} width={w} height={-y} fill="#8a5531" />
      {upTo(view.board.barracks).map((floor) => (
        <rect
          key={floor}
          x={x + 3.5}
          y={topOf(floor) + 4}
          width={w - 7}
          height="33"
          rx="3"
          fill="var(--wm-room)"
          stroke-width="1"
        />
      ))}
      <path d={`M${x + w - 18} ${y - 10}v-24h9v24`} fill="#8b8490" />
      <path d={`M${x - 5} ${y}l9-15L${x + w / 2} ${y - 32}L${x + w - 4} ${y - 15}l9 15z`} fill="#56753f" />
      <text class="wm-name" x={x + w / 2} y={y - 7} font-size="11.5">Barracks</text>
    </g>
  );
}

function TowerFoot({ view }: { view: View }) {
  const first = floorBox(view.board, 1);
  const h = DEPTH - first.y;
  const courses = upTo(Math.ceil(h / CELL)).map((course) =>
    `M0 ${course * CELL}h${first.w}m-26 0v20m-52 0v-20m-26 20h${first.w}m-52 0v20`
  );
  return (
    <g transform={moved(first)} stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <rect width={first.w} height={h} fill="var(--wm-stone)" />
      <path d={courses.join("")} fill="none" stroke-opacity=".18" />
      <path d={`M10 0V${h}`} stroke="#b9703a" stroke-width="7" />
      {upTo(Math.floor(-first.y / 76) - 1).map((place) => (
        <path
          key={place}
          d={`M${place % 2 ? 34 : 62} ${place * 66 + 52}v-24a11 11 0 0 1 22 0v24zm11 0v-35m-11 17h22`}
          fill="var(--wm-room)"
        />
      ))}
    </g>
  );
}

export function Backdrop({ view }: { view: View }) {
  const { columns, rows, danger_row: danger } = view.board;
  const [width, crest] = [columns * CELL, topOf(danger)];
  const lines = [
    ...upTo(columns + 1).map((column) => `M${(column - 1) * CELL} 0V${topOf(rows)}`),
    ...upTo(rows).map((row) => `M0 ${topOf(row)}H${width}`),
  ];
  return (
    <>
      <Mountain x={width / 2} y={crest} />
      <Dam width={width} height={-crest} />
      <g transform={`translate(0 ${crest}) scale(-1 1)`}>
        <Cliff />
      </g>
      <g transform={`translate(${width} ${crest})`}>
        <Cliff />
      </g>
      <path d={lines.join("")} stroke="var(--wm-grid)" fill="none" />
      {upTo(rows).map((row) => (
        <text key={row} class="wm-ruler" x={-GUTTER / 2} y={topOf(row) + CELL / 2}>{row}</text>
      ))}
      <Barracks view={view} />
      <TowerFoot view={view} />
    </>
  );
}

/** Drawn over the scaffolds, so that it always shows. */
export function DangerLine({ view }: { view: View }) {
  const d = `M${-GUTTER} ${topOf(view.board.danger_row)}H${view.board.columns * CELL + 4}`;
  return (
    <g {...telling(() => aboutWater(view))}>
      <path d={d} stroke="transparent" stroke-width="18" />
      <path d={d} stroke={INK} stroke-width="5.5" />
      <path d={d} stroke="#ffd23f" stroke-width="3.5" stroke-dasharray="9 7" />
    </g>
  );
}

export function Flood({ view }: { view: View }) {
  const { columns, springs, whirlpool_vp } = view.board;
  const pool = whirlpoolBox({ ...view, level: 0 });
  return (
    <g class="wm-flood" style={{ translate: `0 ${topOf(view.level)}px` }}>
      <g class="wm-tells" onClick={() => explain(aboutWater(view))}>
        <Water />
      </g>
      {upTo(columns).map((next) =>
        springs.includes(next - 1)
          ? <Plate key={next} good="W" x={(next - 0.5) * CELL} y={CELL / 2} />
          : (
            <text key={next} class="wm-ruler" x={(next - 0.5) * CELL} y={CELL / 2 - 3}>
              {cellAt(next - 1, 0)[0]}
            </text>
          )
      )}
      <g
        {...telling(() => aboutWhirlpool(view))}
        transform={moved({ x: pool.x + pool.w / 2, y: pool.y + 21 })}
      >
        <Whirl radius={pool.w / 2} />
        <text class="wm-name" x={pool.w / 2 + 44} y="-8" font-size="14">Whirlpool</text>
        <text class="wm-name" x={pool.w / 2 + 44} y="8" font-size="13">{signed(whirlpool_vp)} VP each</text>
      </g>
    </g>
  );
}

function Floor({ view, floor }: { view: View; floor: number }) {
  const award = view.tiles[view.awards[floor - 1] ?? ""];
  return (
    <g {...telling(() => aboutFloor(view, floor))} transform={moved(floorBox(view.board, floor))}>
      <rect x="3" y="3" width={TOWER_WIDTH - 6} height="34" rx="4" fill="var(--wm-room)" stroke={INK} />
      <Glyph name="vp" mark={view.board.floor_vp[floor - 1]} x={TOWER_WIDTH - 32} y={5.5} size={29} />
      {award && <Glyph name="award" x={4} y={9} size={21} />}
      {award && <Signs signs={effectSigns(award.effect)} x={48} y={10} size={20} room={46} />}
    </g>
  );
}

export function Tower({ view }: { view: View }) {
  const { board } = view;
  const rows = floorRows(board);
  const { x, y, w } = floorBox(board, rows.length);
  const foot = topOf(rows[0] - 1);
  const middle = (row: number) => topOf(row) + CELL / 2;
  const ways = board.floor_of_row.map((floor, below) =>
    `M${x - GUTTER + 1} ${middle(below + 1)}h6V${middle(rows[floor - 1])}h8m-4-4l4 4-4 4`
  );
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={ways.join("")} fill="none" stroke="#fff6dd" stroke-width="2" />
      <g stroke={INK} stroke-width="1.5">
        <rect x={x} y={y} width={w} height={foot - y} fill="#b5493a" />
        <path d={`M${x + w / 2} ${y - 44}v-28l24 7-24 8`} fill="#f6b93b" />
        <path d={`M${x - 6} ${y}L${x + w / 2} ${y - 48}L${x + w + 6} ${y}z`} fill="#2f7d78" />
        <path d={`M${x - 4} ${foot}h${w + 8}v19h${-w - 8}z`} fill="#54301d" />
      </g>
      <text class="wm-name" x={x + w / 2} y={foot + 10} font-size="13">Tower</text>
      {rows.map((_, below) => <Floor key={below} view={view} floor={below + 1} />)}
    </g>
  );
}
