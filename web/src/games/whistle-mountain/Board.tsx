import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes, Sheet, useSize } from "../../kit.ts";
import { useAim } from "./aiming.ts";
import { Glyph, type GlyphName } from "./art/glyphs.tsx";
import { Canyon } from "./canyon/Canyon.tsx";
import { isGang } from "./cast.ts";
import { Choice } from "./Choice.tsx";
import { Docks } from "./Docks.tsx";
import { Guide } from "./Guide.tsx";
import { Slots } from "./Hideout.tsx";
import { Markets } from "./Markets.tsx";
import { Forecast, Placer } from "./Placer.tsx";
import { Holdings, Plates, Stock } from "./Sides.tsx";
import { Clock, Raid, Showcase } from "./Signboard.tsx";
import { TileArt } from "./Tile.tsx";
import { READ_IN_FULL, Tray } from "./Tray.tsx";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

function Tab({ glyph, mark, onClick, children }: {
  glyph: GlyphName;
  mark?: number;
  onClick(): void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class="wm-tab" onClick={onClick}>
      <Glyph name={glyph} mark={mark} size={21} />
      {children}
    </button>
  );
}

/** The view, with each side called what the rest of the page calls it. */
function useNamed({ view, seats }: Props): View {
  const names = seats.map(({ role }) => role);
  return useMemo(
    () => ({ ...view, sides: view.sides.map((side, at) => ({ ...side, name: names[at] ?? side.name })) }),
    [view, ...names],
  );
}

export function Board(given: Props) {
  const view = useNamed(given);
  const props = { ...given, view };
  const { seat, prompt } = props;
  const [ref, { width, height }] = useSize();
  const roomy = width >= 820 && height >= 520;
  const aim = useAim(props);
  const [open, setOpen] = useState<"markets" | "guide" | number | null>(null);
  const close = () => setOpen(null);
  // A spectator looks over the shoulder of whoever is on turn.
  const side = seat ?? (isGang(view, view.turn) ? 0 : view.turn);
  const { supply } = view.sides[side];
  const choosing = !!prompt && READ_IN_FULL.includes(view.step!.kind);
  // On a small upright screen the docks make way for a piece that cannot go to one.
  const building = !roomy && height > width && !!aim && view.tiles[view.step!.tile ?? ""]?.kind !== "ship";
  useLayoutEffect(() => void (props.result && close()), [props.result]);

  return (
    <div ref={ref} class={classes("wm", roomy ? "roomy" : "snug")}>
      <Plates {...props} onOpen={setOpen} />
      <Canyon {...props} aim={aim} snug={!roomy} onGuide={() => setOpen("guide")}>
        <div class="wm-signboard">
          {!aim && <Raid {...props} />}
          {aim ? <Forecast {...props} aim={aim} /> : <Clock {...props} />}
        </div>
        <Showcase {...props} />
      </Canyon>
      {choosing && <Choice key={prompt.id} {...props} />}
      {aim ? <Placer view={view} aim={aim} seat={seat} /> : <Tray {...props} side={side} />}
      {!building && <Docks {...props} aim={aim} />}
      <div class="wm-stores">
        <Stock view={view} side={side} />
        {!roomy && <Tab glyph="machine" onClick={() => setOpen("markets")}>Markets</Tab>}
        <Tab glyph="scaffold" mark={supply.length} onClick={() => setOpen(side)}>
          Supply
          {roomy &&
            supply.map((label, place) => (
              <TileArt
                key={place}
                tile={view.tiles[label]}
                size={34}
                wide={44}
              />
            ))}
        </Tab>
      </div>
      {roomy && (
        <div class="wm-town night">
          {view.outlaws && <Slots {...props} />}
          <Markets view={view} wordy={false} />
        </div>
      )}
      {open === "markets" && (
        <Sheet class="wm-sheet" title="Markets" onClose={close}>
          <Markets view={view} wordy />
        </Sheet>
      )}
      {open === "guide" && (
        <Sheet class="wm-sheet" title="What is what" onClose={close}>
          <Guide view={view} />
        </Sheet>
      )}
      {typeof open === "number" && (
        <Sheet
          class="wm-sheet"
          title={open === seat ? "Your supply" : isGang(view, open) ? "The Outlaws" : view.sides[open].name}
          onClose={close}
        >
          <Holdings {...props} side={open} />
        </Sheet>
      )}
    </div>
  );
}
