import { classes, useSize } from "../../kit.ts";
import { Pile } from "./Pile.tsx";
import { useOwn } from "./reading.ts";
import { Roster } from "./Roster.tsx";
import { RoundCard } from "./RoundCard.tsx";
import { Scene } from "./Scene.tsx";
import { Tray } from "./Tray.tsx";
import type { Props, Shape } from "./types.ts";

function shapeOf(width: number, height: number): Shape {
  if (width >= 700 && height >= 560) return "roomy";
  return width >= 500 && height <= 450 ? "flat" : "snug";
}

export function Board(given: Props) {
  const [ref, { width, height }] = useSize();
  const props = { ...given, view: { ...given.view, you: useOwn(given) } };
  const { view } = props;
  const shape = shapeOf(width, height);
  const gathering = view.phase === "pairing" || view.phase === "boarding";
  return (
    <div ref={ref} class={classes("ce", shape, shape === "flat" && "snug", gathering && "gathering")}>
      <Scene {...props} shape={shape} />
      <div class="ce-table night">
        {!gathering && shape === "flat" && <RoundCard view={view} roomy={false} />}
        {!gathering && <Roster {...props} />}
        {!gathering && <Pile view={view} />}
        <Tray {...props} />
      </div>
    </div>
  );
}
