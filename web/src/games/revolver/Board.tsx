import { useState } from "preact/hooks";
import { classes, Icon, useSize } from "../../kit.ts";
import { Choice } from "./choices.tsx";
import { Column } from "./Column.tsx";
import { Hand } from "./Hand.tsx";
import { GANG, LAW, withSecrets } from "./reading.ts";
import { Scene, SIGHT } from "./Scene.tsx";
import { Spotlight } from "./Spotlight.tsx";
import { Tally } from "./Tally.tsx";
import { Trail } from "./Trail.tsx";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";
import { Wall } from "./Wall.tsx";

/** A card on the table with its gap, in the scene's units. */
const CARD_PITCH = 62;
/** The same in pixels, for the smallest card that a finger can hit. */
const LEAST_PITCH = 48;

/** The battlefield that matters now. */
function focusOf({ phase, box, marker, plan }: View): number {
  if (phase === "gate") return box.prison!.place;
  return phase === "ambushes" && plan?.left.length ? plan.laid.length : marker.field;
}

export function Board(given: Props) {
  const view = withSecrets(given);
  const props = { ...given, view };
  const { event, events, seat, prompt } = props;
  const [arena, { width, height }] = useSize();
  const unit = Math.min(width / SIGHT.width, height / SIGHT.height) || 1;

  // A look at another battlefield lasts until something happens.
  const moment = `${events.length} ${prompt?.id}`;
  const [look, setLook] = useState({ moment, field: -1 });
  const focus = focusOf(view);
  const shown = look.moment === moment && look.field >= 0 ? look.field : focus;
  const show = (field: number) => setLook({ moment, field });

  return (
    <div class="rv-board" style={{ "--unit": `${unit}px` }}>
      <Trail view={view} event={event} shown={shown} onShow={show} />
      <div ref={arena} class={classes("rv-arena", event?.kind === "derail" && "rv-quake")}>
        <Scene view={view} event={event} field={shown} width={width / unit} height={height / unit} />
        <Tally view={view} field={shown} seat={seat} />
        <div key={`columns ${shown}`} class="rv-columns">
          {[GANG, LAW].map((side) => (
            <Column
              key={side}
              {...props}
              field={shown}
              side={side}
              room={Math.floor(width / 2 / Math.max(unit * CARD_PITCH, LEAST_PITCH))}
            />
          ))}
        </div>
        {event && <Spotlight key={events.length} view={view} event={event} seat={seat} />}
        {shown !== focus && (
          <button type="button" class="btn primary rv-return" onClick={() => show(focus)}>
            <Icon name="undo" size={16} /> Back to the chase
          </button>
        )}
      </div>
      <Wall view={view} />
      {shown === focus && <Choice {...props} />}
      <Hand {...props} shown={shown} />
    </div>
  );
}
