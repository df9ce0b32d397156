import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes, Token } from "../../kit.ts";
import { Mug } from "./art/Actor.tsx";
import { LOOT_KINDS, LootToken } from "./art/glyphs.tsx";
import { spotPoint } from "./layout.ts";
import { carName } from "./lore.ts";
import type { Track } from "./track.ts";
import type { Props, View } from "./types.ts";

function Floor({ view, spot, seat }: { view: View; spot: string; seat: number | null }) {
  return (
    <span class={spot[0] === "r" ? "roof" : "inside"}>
      {spot === `i${view.marshal}` && (
        <i>
          <Token kind="badge" size={17} />
        </i>
      )}
      {view.bandits.map(({ name, spot: at, player }) =>
        at === spot && (
          <i key={name} class={classes(player === seat && "mine")}>
            <Mug who={name!} size={17} />
          </i>
        )
      )}
    </span>
  );
}

interface Camera {
  rails: RefObject<HTMLDivElement | null>;
  track: Track;
  look(x: number): void;
}

/** The whole train in small, for when the picture holds only part of it. A tap looks at a car. */
export function Overview({ view, seat, rails, track, look }: Props & Camera) {
  const middles = view.train.map((_, car) => spotPoint(`i${car}`, track).x * track.scale);
  const [seen, setSeen] = useState("");
  useLayoutEffect(() => {
    const box = rails.current!;
    const note = () =>
      setSeen(
        middles.map((x) => Number(x > box.scrollLeft && x < box.scrollLeft + box.clientWidth)).join(""),
      );
    note();
    box.addEventListener("scroll", note);
    return () => box.removeEventListener("scroll", note);
  }, [track]);
  return (
    <div class="ce-overview" role="group" aria-label="The whole train">
      {view.train.map(({ inside, roof }, car) => (
        <button
          key={car}
          type="button"
          class={classes(seen[car] === "1" && "seen")}
          onClick={() => look(middles[car])}
        >
          <span class="sr-only">Look at {carName(view, car)}</span>
          <Floor view={view} spot={`r${car}`} seat={seat} />
          <Floor view={view} spot={`i${car}`} seat={seat} />
          <span class="loot" aria-hidden="true">
            {LOOT_KINDS.map((kind) =>
              inside[kind] + roof[kind] > 0 && (
                <span key={kind}>
                  <LootToken kind={kind} size={11} />
                  {inside[kind] + roof[kind]}
                </span>
              )
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
