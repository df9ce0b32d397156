/** The map of the chase: every battlefield, the marker, and the border. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, Explain, Icon, Token } from "../../kit.ts";
import { Landmark, placeOf } from "./art/landmarks.tsx";
import { BorderPost, Rider } from "./art/pictures.tsx";
import { aboutBorder } from "./lore.tsx";
import { counted, isPrison, SIDE_CLASSES, SIDES } from "./reading.ts";
import type { View } from "./schema.ts";
import type { Happening } from "./types.ts";

interface Props {
  view: View;
  event: Happening | null;
  /** The battlefield that the board shows. */
  shown: number;
  onShow(field: number): void;
}

function Stop({ view, field, shown, onShow }: Props & { field: number }) {
  const { box, marker, plan } = view;
  const { name, spaces, hourglasses, defence } = box.battlefields[field];
  const { columns, ambush } = view.fields[field];
  const ahead = field > marker.field;
  const hiding = ambush === "?" || (view.phase === "ambushes" && !!plan?.laid[field]);
  const counts = columns.map(({ length }) => ahead ? length : 0);
  const label = [
    name,
    field === marker.field ? `the Gang is on space ${marker.space} of ${spaces}` : counted(spaces, "space"),
    `defence ${defence}`,
    hiding && "an ambush",
    ...counts.map((count, side) => count > 0 && counted(count, `${SIDES[side]} card`)),
  ];
  return (
    <button
      type="button"
      class={classes("rv-stop", field < marker.field && "rv-passed")}
      aria-pressed={field === shown}
      onClick={() => onShow(field)}
    >
      <span class="sr-only">{label.filter(Boolean).join(", ")}</span>
      <span class="rv-stop-name" aria-hidden="true">{name}</span>
      <svg viewBox="-100 -104 200 108" aria-hidden="true">
        <Landmark place={placeOf(box, field)} />
      </svg>
      <span class="rv-stop-notes" aria-hidden="true">
        {counts.map((count, side) => count > 0 && <b key={side} class={SIDE_CLASSES[side]}>{count}</b>)}
        {hiding && <b class="rv-hiding">?</b>}
      </span>
      <span class={classes("rv-spaces", isPrison(box, field) && "rv-detour")}>
        {Array.from({ length: hourglasses + spaces }, (_, at) => (
          <i
            key={at}
            class={classes(
              at < hourglasses && "rv-hourglass",
              (field < marker.field || (field === marker.field && at - hourglasses < marker.space)) &&
                "rv-ridden",
            )}
          />
        ))}
      </span>
    </button>
  );
}

export function Trail(props: Props) {
  const { view, event, shown } = props;
  const { box, marker, border } = view;
  const { spaces, hourglasses } = box.battlefields[marker.field];
  const along = (marker.space + hourglasses - 0.5) / (spaces + hourglasses);
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth } = map.current!;
    map.current!.scrollLeft = (shown + 0.5) / box.battlefields.length * scrollWidth - clientWidth / 2;
  }, [shown]);
  const change = event?.kind === "border" ? event.change : 0;
  return (
    <nav class="rv-trail day" aria-label="The trail">
      <div ref={map} class="rv-map">
        <div class="rv-stops">
          {box.battlefields.map(({ name }, field) => <Stop key={name} {...props} field={field} />)}
          <svg
            class="rv-marker"
            viewBox="0 0 100 70"
            style={{ left: `${(marker.field + along) / box.battlefields.length * 100}%` }}
            aria-hidden="true"
          >
            <Rider coat="#bd3226" horse="#38323c" />
          </svg>
        </div>
      </div>
      <Explain
        class={classes("rv-border", !!change && "rv-changing")}
        {...aboutBorder(view)}
      >
        <span class="rv-border-name">Border</span>
        <svg viewBox="8 0 80 70" aria-hidden="true">
          <BorderPost />
        </svg>
        <Token
          key={border}
          class="rv-border-count"
          kind="coin"
          value={border}
          label={counted(border, "token")}
        />
        <span class="rv-border-tokens">
          {Array.from({ length: border }, (_, at) => <i key={at} />)}
        </span>
        {!!change && (
          <b key={`change ${border}`} class="rv-change">
            <Icon name={change > 0 ? "plus" : "minus"} size={14} />
            {Math.abs(change)}
          </b>
        )}
      </Explain>
    </nav>
  );
}
