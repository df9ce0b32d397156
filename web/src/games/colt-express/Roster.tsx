/** A plate for each bandit, in the order of play: loot, bullets, hits and power. */
import { classes, Explain, Token } from "../../kit.ts";
import { aboutBandit } from "./about.tsx";
import { Mug } from "./art/Actor.tsx";
import { BulletHole, Cylinder, LOOT_KINDS, LootToken } from "./art/glyphs.tsx";
import { paints } from "./cast.ts";
import { counted, lootList, money } from "./lore.ts";
import { banditsOf, isAutoma, playersAtWork } from "./reading.ts";
import type { Props, View } from "./types.ts";

/** The reader's own loot, and after the game each player's final score. A team's stands on its second plate. */
function worthOf({ view, result }: Props, number: number): number | null {
  const { bandits, you, rules } = view;
  const { loot, player } = bandits[number];
  if (view.phase === "over") {
    return result && banditsOf(view, player).at(-1) === number ? result.lines[player].total : null;
  }
  const values = you?.purses.find(({ bandit }) => bandit === number)?.values;
  if (!values) return null;
  return values.reduce(
    (sum, value) => sum + value,
    loot.jewel * rules.jewel + loot.strongbox * rules.strongbox,
  );
}

function BellesPile({ view: { belle_bullets: count, rules } }: { view: View }) {
  return (
    <span class={classes("ce-belle-pile", count >= rules.bullets_to_cancel && "full")}>
      <span key={count} class="ce-count">
        <Token kind="bullet" size={16} />
        {count}/{rules.bullets_to_cancel}
      </span>
    </span>
  );
}

function Plate({ number, ...props }: Props & { number: number }) {
  const { view, seat, seats } = props;
  const { name, player, loot, bullets, hits } = view.bandits[number];
  if (!name) return null;
  const automa = isAutoma(view, player);
  const atWork = playersAtWork(props).includes(player);
  const worth = worthOf(props, number);
  const arms = automa
    ? `${counted(view.belle_bullets, "bullet")} in her pile`
    : `${counted(bullets, "bullet")}, ${counted(hits, "hit")}`;
  const about = aboutBandit(props, number);
  return (
    <Explain
      {...about}
      class={classes("ce-plate day", atWork && "at-work", player === seat && "mine")}
      style={paints(name)}
    >
      <span class="sr-only">{about.title}: {lootList(loot)}, {arms}{atWork && ". Playing now"}</span>
      <span class="ce-plate-face">
        <Mug who={name} />
      </span>
      <span class="ce-plate-name" aria-hidden="true">
        <b>{name}</b>
        <small>{automa ? "run by the game" : player === seat ? "you" : seats[player].name}</small>
      </span>
      <span class="ce-plate-loot" aria-hidden="true">
        {LOOT_KINDS.map((kind) =>
          loot[kind] > 0 && (
            <span key={kind + loot[kind]} class="ce-count">
              <LootToken kind={kind} size={16} />
              {loot[kind]}
            </span>
          )
        )}
      </span>
      <span class="ce-plate-arms" aria-hidden="true">
        {automa ? <BellesPile view={view} /> : (
          <>
            <span key={`gun${bullets}`} class="ce-count">
              <Cylinder left={bullets} of={view.rules.bullets} size={16} />
              {bullets}
            </span>
            <span key={`hits${hits}`} class="ce-count">
              <BulletHole size={16} />
              {hits}
            </span>
          </>
        )}
      </span>
      {worth !== null && <b key={worth} class="ce-worth">{money(worth)}</b>}
      <span class="ce-plate-power" aria-hidden="true">{view.powers[name]?.text}</span>
    </Explain>
  );
}

export function Roster(props: Props) {
  const { view } = props;
  return (
    <div
      class={classes("ce-roster", view.bandits.length > 4 && "many", view.rules.teams && "teams")}
      role="group"
      aria-label="Bandits"
    >
      {view.round.order.map((player) => (
        <div key={player}>
          {banditsOf(view, player).map((number) => <Plate key={number} {...props} number={number} />)}
        </div>
      ))}
    </div>
  );
}
