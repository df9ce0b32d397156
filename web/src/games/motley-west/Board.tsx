import type { ComponentChildren } from "preact";
import { classes, useSize } from "../../kit.ts";
import { Back } from "./cards.tsx";
import { Fame, nameOf } from "./cast.tsx";
import { Badge, Counters, Placard } from "./Centre.tsx";
import { centred, layOut, type Point } from "./layout.ts";
import { Place } from "./Place.tsx";
import type { Event } from "./schema.ts";
import type { Props } from "./types.ts";
import { isStill, useGlimpse, useKeys, usePointing } from "./usePlay.ts";

const ROOM_FOR_PORTRAIT = 104;

export function Board(board: Props) {
  const { view } = board;
  const [ref, { width, height }] = useSize();
  const players = view.seats.length;
  const order = view.seats.map((_, step) => ((board.seat ?? 0) + step) % players);
  const glimpse = useGlimpse(board);
  const pointing = usePointing(board);
  useKeys(board, pointing, order);

  const layout = layOut(players, width, height, isStill(view));
  const placeOf = (seat: number) => layout.places[order.indexOf(seat)];
  const sizes = {
    "--card": `${layout.card}px`,
    "--peek": `${Math.max(8, (layout.plate.width - layout.card) / 2)}px`,
    "--plate-width": `${layout.plate.width}px`,
    "--plate-height": `${layout.plate.height}px`,
    "--phase-ms": `${view.ms ?? 0}ms`,
  };
  return (
    <div
      ref={ref}
      class={classes(
        "mo-board",
        `mo-${view.phase}`,
        board.paused && "paused",
        isStill(view) && "still",
        layout.plate.width < ROOM_FOR_PORTRAIT && "narrow",
      )}
      style={sizes}
    >
      {width > 0 && (
        <>
          <Badge board={board} layout={layout} />
          {order.map((seat, step) => (
            <Place
              key={seat}
              board={board}
              seat={seat}
              at={placeOf(seat)}
              number={step + 1}
              face={glimpse?.faces.find((face) => face.seat === seat)}
              pointing={pointing}
            />
          ))}
          <Counters board={board} layout={layout} />
          <Placard board={board} layout={layout} glimpse={glimpse} pointing={pointing} />
          {!isStill(view) && <Spoils key={view.serial} board={board} placeOf={placeOf} pot={layout.pot} />}
        </>
      )}
      <p class="sr-only" aria-live="assertive" aria-atomic="true">
        {glimpse?.faces.map((face) => `${nameOf(board, face.seat)}: ${face.text}. `)}
      </p>
    </div>
  );
}

/** What a verdict moves, flying to where it goes. Cards fly face down. */
function Spoils({ board: { view, events }, placeOf, pot }: {
  board: Props;
  placeOf(seat: number): Point;
  pot: Point;
}) {
  if (view.caller === null) return null;
  const caller = placeOf(view.caller);
  const fly = (from: Point, to: Point, piece: ComponentChildren) => (
    <span
      class="mo-flight"
      style={{ ...centred(from), "--dx": `${to.x - from.x}px`, "--dy": `${to.y - from.y}px` }}
    >
      {piece}
    </span>
  );
  const lately = (kind: Event["kind"]) => events.slice(-2).some((event) => event.kind === kind);
  if (view.phase === "retry") return lately("fine") ? fly(caller, pot, <Fame size={44} />) : null;
  if (view.phase !== "chain") return null;
  return (
    <>
      {view.named.map((seat) => fly(placeOf(seat), caller, <Back width={44} />))}
      {lately("pot") && fly(pot, caller, <Fame size={44} />)}
    </>
  );
}
