import { classes, useSize } from "../../kit.ts";
import { Pile } from "./Pile.tsx";
import { useOwn } from "./reading.ts";
import { Roster } from "./Roster.tsx";
import { Scene } from "./Scene.tsx";
import { Tray } from "./Tray.tsx";
import type { Props } from "./types.ts";

export function Board(given: Props) {
  const [ref, { width, height }] = useSize();
  const props = { ...given, view: { ...given.view, you: useOwn(given) } };
  const { view } = props;
  const roomy = width >= 700 && height >= 560;
  const gathering = view.phase === "pairing" || view.phase === "boarding";
  return (
    <div ref={ref} class={classes("ce", roomy ? "roomy" : "snug", gathering && "gathering")}>
      <Scene {...props} roomy={roomy} />
      <div class="ce-table night">
        {!gathering && <Roster {...props} />}
        {!gathering && <Pile view={view} />}
        <Tray {...props} />
      </div>
    </div>
  );
}
