import type { Explanation } from "../../kit.ts";
import { Actor } from "./art/Actor.tsx";
import { CARD_TITLES, counted, lootList, money } from "./lore.ts";
import { isAutoma, nameOf } from "./reading.ts";
import type { Props } from "./types.ts";

/** All that the reader may know of a bandit. */
export function aboutBandit({ view, seats, seat, result }: Props, number: number): Explanation {
  const { player, loot, bullets, hits, purses } = view.bandits[number];
  const { hand, deck, discards, shots } = view.players[player];
  const { rules } = view;
  const who = nameOf(view, number);
  const power = who === "Marshal" ? undefined : view.powers[who];
  const automa = isAutoma(view, player);
  const values = purses ?? view.you?.purses.find(({ bandit }) => bandit === number)?.values;
  const line = result?.lines[player];
  const facts = [
    `Holds ${lootList(loot)}${values?.length ? ` (purses: ${values.map(money).join(", ")})` : ""}.`,
    automa
      ? `She follows fixed rules, and if she ends richest, every player loses. ${
        counted(view.belle_bullets, "bullet")
      } in her pile: ${rules.bullets_to_cancel} cancel her next card.`
      : `${counted(bullets, "bullet")} left, hit ${
        counted(hits, "time")
      }. ${hand} in hand, ${deck} in the deck.`,
    line &&
    `Final score${rules.teams ? " of the team" : ""}: ${money(line.total)}. ${
      line.items.map(({ label, points }) => `${label}: ${money(points)}.`).join(" ")
    }`,
    !line && !automa && rules.gunslinger > 0 &&
    `${counted(shots, "shot")} toward the ${money(rules.gunslinger)} Gunslinger prize.`,
    discards.length > 0 && `Discards: ${discards.map(({ card }) => CARD_TITLES[card]).join(", ")}.`,
    view.round.order[0] === player && "First Player this round.",
  ];
  return {
    title: `${who} (${automa ? "run by the game" : player === seat ? "you" : seats[player].name})`,
    art: <Actor who={who} size={84} />,
    text: (
      <>
        {power && (
          <p>
            <b>{power.text}</b>
          </p>
        )}
        {facts.map((fact) => fact && <p key={fact}>{fact}</p>)}
      </>
    ),
    rule: [...(power ? [power.rule] : []), ...(automa ? ["BE-36", "BE-52"] : ["CE-71"])],
  };
}
