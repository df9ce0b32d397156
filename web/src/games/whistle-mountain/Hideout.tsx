/** The Outlaws' three cards and their die, and the story of their last turn. */
import { classes, Die, Explain, RuleLink } from "../../kit.ts";
import { Glyph } from "./art/glyphs.tsx";
import { Airship, extent, Loose, Scaffold } from "./art/pieces.tsx";
import { GANG, isGang, SHIPS } from "./cast.ts";
import { capital, ORDERS } from "./lore.ts";
import type { Rolled, View } from "./schema.ts";
import type { Happening, Props } from "./types.ts";

function OrderArt({ view, name }: { view: View; name: string }) {
  const { action, which } = view.orders[name];
  if (action === "airship") {
    const length = view.tiles[SHIPS[which]].shape!.length;
    return (
      <Loose width={length} cell={Math.min(20, 28 / length)}>
        <Airship livery={GANG} length={length} />
      </Loose>
    );
  }
  if (action !== "scaffold") return <Glyph name={action} size={20} />;
  const { shape } =
    Object.entries(view.tiles).find(([label]) => label.startsWith(`${view.stacks[which].shape}:`))![1];
  const [width, height] = extent(shape!);
  return (
    <Loose width={width} height={height} cell={21 / Math.max(width, height)}>
      <Scaffold shape={shape!} icons={".".repeat(shape!.length)} />
    </Loose>
  );
}

function GangCard(
  { view, orders, slot, roll }: { view: View; orders: string[]; slot: number; roll?: number },
) {
  const faces = [2 * slot + 1, 2 * slot + 2];
  return (
    <Explain
      class={classes("wm-gang-card day", !!roll && "rolled")}
      title={`On a ${faces.join(" or a ")}`}
      text={orders.map((name, place) => (
        <p key={place}>
          <b>{name}.</b> {ORDERS[view.orders[name].action][0]}
        </p>
      ))}
      rule={[...new Set(orders.map((name) => ORDERS[view.orders[name].action][1]))]}
    >
      <span class="wm-faces" role="img" aria-label={`On a ${faces.join(" or a ")}:`}>
        {faces.map((face) => (
          <Die key={face} value={face} size={15} class={classes(face === roll && "wm-thrown")} />
        ))}
      </span>
      {orders.map((name, place) => (
        <span key={place} class="wm-order">
          <span>
            <OrderArt view={view} name={name} />
          </span>
          {capital(name.replace(/Machine \((.*)\)/, "$1 machine"))}
        </span>
      ))}
    </Explain>
  );
}

/** The Outlaws' latest turn, from its roll on. */
export function lastRaid({ view, events }: Props): { rolled?: Rolled; deeds: Happening[] } {
  const rolled = events.findLast((event) => event.kind === "roll");
  const since = rolled ? events.slice(events.lastIndexOf(rolled) + 1) : [];
  return { rolled, deeds: since.filter((event) => "side" in event && isGang(view, event.side)) };
}

/** The three slots. While the Outlaws act, the die lies on the card that it picked. */
export function Slots(props: Props) {
  const { view } = props;
  const { rolled, deeds } = lastRaid(props);
  const thrown = deeds.some(({ kind }) => kind === "cover") ? undefined : rolled;
  return (
    <div class={classes("wm-slots", thrown && "acting")} role="group" aria-label="The Outlaws’ cards">
      {view.outlaws!.slots.map(({ number, orders }, slot) => (
        <GangCard
          key={number}
          {...{ view, orders, slot }}
          roll={thrown?.slot === slot ? thrown.roll : undefined}
        />
      ))}
    </div>
  );
}

export function LastRaid(props: Props) {
  const { rolled, deeds } = lastRaid(props);
  return rolled && (
    <section class="wm-raid">
      <h3>Their last turn</h3>
      <p>
        <Die value={rolled.roll} size={26} label={`A roll of ${rolled.roll}`} />{" "}
        <b>{rolled.orders.join(", then ")}</b>
      </p>
      {deeds.filter(({ kind }) => kind !== "cover").map(({ text, why, rule }, place) => (
        <p key={place}>
          {text} <i>{why}</i> <RuleLink id={rule} />
        </p>
      ))}
    </section>
  );
}
