/** What hangs over the top of the canyon: the round, the Outlaws' turn, or a tile that changes hands. */
import { classes, Die, Explain } from "../../kit.ts";
import { Glyph, Signs } from "./art/glyphs.tsx";
import { goodsSigns } from "./art/signs.ts";
import { isGang } from "./cast.ts";
import { lastRaid, Slots } from "./Hideout.tsx";
import { counted } from "./lore.ts";
import { TileFace } from "./Tile.tsx";
import type { Props } from "./types.ts";

export function Clock({ view: { round, last_turns, outlaws, crews }, result }: Props) {
  const housed = crews.reduce((sum, { barracks }) => sum + barracks.length, 0);
  const left = outlaws ? `${counted(outlaws.deck, "Outlaw card")} left` : `${housed} in the barracks`;
  return (
    <Explain
      class="wm-clock"
      title="When it ends"
      text={`Once nobody is left in the barracks, each other side has one last turn.${
        outlaws ? " It ends at once when the Outlaws draw their last card." : ""
      }`}
      rule={outlaws ? ["WM-69", "OU-18"] : "WM-69"}
    >
      <span class={classes("day", last_turns !== null && "last")}>
        <b>Round {round}</b> · {result ? "The end" : last_turns === null ? left : "Last turns!"}
      </span>
    </Explain>
  );
}

/** The die, and the cards that it picks among, for as long as the Outlaws act. */
export function Raid(props: Props) {
  const { rolled } = lastRaid(props);
  if (!isGang(props.view, props.view.turn) || !rolled || props.result) return null;
  return (
    <div key={props.view.round} class="wm-raiding">
      <Die value={rolled.roll} size={40} class="wm-die" label={`The die shows ${rolled.roll}`} />
      <Slots {...props} />
    </div>
  );
}

const SHOWN = ["ability", "buy", "take", "card", "cash", "award", "scrap", "copy"];

export function Showcase({ view, event, events }: Props) {
  if (event?.kind === "rob") {
    return (
      <div key={events.length} class="wm-showcase robbery display" aria-hidden="true">
        <Glyph name="robbed" size={44} /> Robbed! <Signs signs={goodsSigns(event.goods)} size={36} />
      </div>
    );
  }
  if (!(event && "tile" in event && event.tile) || !SHOWN.includes(event.kind)) return null;
  return (
    <div
      key={events.length}
      class={classes("wm-showcase", event.kind === "scrap" && "scrapped")}
      aria-hidden="true"
    >
      <TileFace tile={view.tiles[event.tile]} wordy />
    </div>
  );
}
