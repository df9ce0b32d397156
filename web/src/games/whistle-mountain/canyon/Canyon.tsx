/** The canyon in its window. It is one surface for the finger; its moves have their buttons in the tray. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes, explain, Icon, type IconName } from "../../../kit.ts";
import type { Aim } from "../aiming.ts";
import { CELL } from "../art/pieces.tsx";
import { isGang, SHIPS } from "../cast.ts";
import { capital, listed, spanOf } from "../lore.ts";
import type { View } from "../schema.ts";
import type { Props } from "../types.ts";
import { Backdrop, DangerLine, Flood, Tower } from "./Buildings.tsx";
import { boxOf, busyBox, cellAt, topOf, worldBox } from "./layout.ts";
import { Flash, Ghost, News, sceneOf, Targets } from "./Marks.tsx";
import { Crews, Fleet, Works } from "./Pieces.tsx";
import { useCamera } from "./useCamera.ts";

/** The fewest pixels to a cell that a finger can aim at. */
const FINGER = 44;

const WHERE: Record<string, [string, string]> = {
  ship: ["An airship needs open cells beside a scaffold or the water, or room on one machine.", "WM-41"],
  scaffold: [
    "A scaffold needs open cells that touch the water or another scaffold. Your first must touch the water.",
    "WM-50",
  ],
  machine: ["Every cell of a machine needs bare, dry scaffold under it.", "WM-54"],
  worker: ["A worker needs a dry scaffold cell with no machine or worker on it.", "WM-61"],
  gang: ["The Outlaws like the lit cells better. You only choose among their best.", "OU-20"],
};

function refuse(view: View, cell: string): void {
  const { side, tile = "" } = view.step!;
  const [whyNot, rule] = WHERE[isGang(view, side) ? "gang" : view.tiles[tile]?.kind ?? "worker"];
  explain({ title: `Not on ${cell}`, whyNot, rule });
}

/** The canyon for those who cannot see it. */
function inWords({ level, machines, sides, crews, ships, tiles }: View): string {
  const built = machines.map(({ tile, cells }) => `${tiles[tile].name} on ${spanOf(cells)}`);
  const owners = sides.map(({ name }, side) => {
    const { barracks, scaffolds, tower, whirlpool } = crews[side];
    const fleet = ships[side].map(({ cells }, ship) => cells ? ` ${SHIPS[ship]} on ${spanOf(cells)}.` : "");
    return `${capital(name)}: ${barracks.length} in the barracks, ${whirlpool} in the whirlpool, ` +
      `on scaffolds ${listed(scaffolds) || "none"}, on tower floors ${tower.join(", ") || "none"}.${
        fleet.join("")
      }`;
  });
  return `The canyon, with water at level ${level}. Machines: ${listed(built) || "none"}. ${
    owners.join(" ")
  }`;
}

function Lens({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class={`wm-lens ${icon}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} size={18} />
    </button>
  );
}

export function Canyon({ aim, snug, onGuide, children, ...props }: Props & {
  aim: Aim | null;
  snug: boolean;
  onGuide(): void;
  children: ComponentChildren;
}) {
  const { view, before, event, events } = props;
  const { board, level, scaffolds, machines, awards } = view;
  const ghost = aim && boxOf(aim.ghost.cells);
  const camera = useCamera({
    world: worldBox(view),
    wanted: busyBox(view, snug && !!aim),
    least: aim && snug ? FINGER / CELL : 0,
    // With its neighbours in sight, a tap at the window's edge leads on to more.
    focus: ghost
      ? { x: ghost.x - CELL, y: ghost.y - CELL, w: ghost.w + 2 * CELL, h: ghost.h + 2.5 * CELL }
      : event && sceneOf(view, event),
    headroom: !aim && isGang(view, view.turn) ? 96 : 48,
    onDrag: (to) => aim?.drag(to),
  });

  // The drawing is large, and most of it outlasts a move of the ghost or the camera.
  const backdrop = useMemo(() => <Backdrop view={view} />, []);
  const works = useMemo(() => (
    <>
      <Works view={view} of="scaffolds" />
      <DangerLine view={view} />
      <Works view={view} of="machines" />
      <Flood view={view} />
      <Tower view={view} />
    </>
  ), [JSON.stringify([scaffolds, machines, level, awards])]);
  const movers = useMemo(() => (
    <>
      <Crews view={view} before={before} events={events} />
      <Fleet view={view} before={before} />
    </>
  ), [view, before]);

  function aimAt(tap: MouseEvent): void {
    const { x, y } = camera.pointOf(tap);
    if (!aim!.tap({ x, y })) refuse(view, cellAt(Math.floor(x / CELL), Math.ceil(-y / CELL)));
  }

  return (
    <div ref={camera.ref} class="wm-canyon">
      <svg role="img" tabindex={0} aria-label={`${inWords(view)} Arrows pan.`} {...camera.handlers}>
        {camera.ready && (
          <g
            class={classes("wm-world", camera.steering && "steered")}
            style={{ transform: camera.transform }}
          >
            {backdrop}
            {works}
            {movers}
            {!event && !aim && <News {...props} />}
            {event && <Flash key={events.length} view={view} event={event} />}
            <Targets {...props} />
            {aim && (
              <g class="wm-aiming" onClick={aimAt}>
                <rect
                  y={topOf(board.rows)}
                  width={board.columns * CELL}
                  height={(board.rows - level) * CELL}
                  fill="transparent"
                />
                <Ghost view={view} aim={aim} />
              </g>
            )}
          </g>
        )}
      </svg>
      {children}
      {camera.taken
        ? <Lens icon="target" label="Follow the play" onClick={camera.reset} />
        : <Lens icon="minus" label="Show the whole canyon" onClick={() => camera.zoom(0)} />}
      <Lens icon="plus" label="Zoom in" onClick={() => camera.zoom(1.6)} />
      <Lens icon="help" label="What is what" onClick={onGuide} />
    </div>
  );
}
