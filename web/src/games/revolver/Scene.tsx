/** The painted battlefield, with the two sides facing each other across it. */
import { classes, Figure, type Look, type Pose, Token } from "../../kit.ts";
import { banditLook, COLONEL, isDog, lawLook, LEADER } from "./art/cast.tsx";
import { Country } from "./art/Country.tsx";
import { Landmark, placeOf } from "./art/landmarks.tsx";
import { GANG, LAW, living, winner } from "./reading.ts";
import type { View } from "./schema.ts";
import type { Happening } from "./types.ts";

/** How much of the drawing must be in sight, and how much of that is ground. */
export const SIGHT = { width: 390, height: 240, ground: 92 };

const FILE = [128, 182, 236];

function poseOf(view: View, event: Happening | null, side: number): Pose {
  if (view.ending) return winner(view) === side ? "cheer" : "hit";
  switch (event?.kind) {
    case "advance":
    case "skip":
      return "walk";
    case "attack":
    case "enter":
    case "breakout":
      return "shoot";
    case "death":
    case "graze":
      return side === GANG ? "hit" : "shoot";
    case "derail":
      return "hit";
    case "destroy":
    case "dent":
      return event.seat === side ? "shoot" : "hit";
    case "showdown":
      return (event.outcome === "freed") === (side === GANG) ? "cheer" : "hit";
    default:
      return view.phase === "breakout" || view.phase === ["gang", "law"][side] ? "shoot" : "stand";
  }
}

/** The leaders stand in front. Behind them are the next bandits to fall, and the Law's guns. */
function troops(view: View, field: number): Look[][] {
  const { box } = view;
  const bandits = living(view).filter((bandit) => !isDog(bandit) && !bandit.marks.includes("leader"));
  const guns = view.fields[field].columns[LAW].flatMap(({ card }) => card ? [lawLook(box.cards[card])] : []);
  return [
    [LEADER, ...bandits.map((bandit) => banditLook(box, bandit))],
    [COLONEL, ...guns.filter((look) => look !== COLONEL)],
  ];
}

interface Props {
  view: View;
  event: Happening | null;
  field: number;
  /** In the drawing's units. */
  width: number;
  height: number;
}

export function Scene({ view, event, field, width, height }: Props) {
  const place = placeOf(view.box, field);
  const here = field === view.marker.field;
  const file = FILE.filter((x) => x + 30 < width / 2 - 40 || x === FILE[0]);
  return (
    <svg
      key={field}
      class="rv-scene"
      viewBox={`${-width / 2} ${SIGHT.ground - height} ${width} ${height}`}
      aria-hidden="true"
    >
      <Country place={place} />
      <g class={classes("rv-landmark", place === "train" && view.derailed && "rv-wreck")}>
        <Landmark place={place} />
      </g>
      {here && troops(view, field).map((looks, side) =>
        looks.slice(0, file.length).map((look, rank) => (
          <Figure
            key={`${side} ${rank}`}
            look={look}
            pose={poseOf(view, event, side)}
            facing={side === GANG ? "right" : "left"}
            size={rank ? 70 : 82}
            x={(side === GANG ? -1 : 1) * file[rank] - (rank ? 21 : 25)}
            y={rank ? -70 : -78}
          />
        ))
      )}
      {here && event?.kind === "attack" && (
        <g class={classes("rv-shot", !event.hit && "rv-wide")}>
          <Token kind="burst" x={66} y={-49} size={24} />
          <path d="M70-37h-26" stroke="#fff3b0" stroke-width="4" stroke-linecap="round" />
        </g>
      )}
      {here && event?.kind === "derail" && (
        <Token
          class="rv-blast"
          kind="burst"
          x={-70}
          y={-120}
          size={140}
        />
      )}
    </svg>
  );
}
