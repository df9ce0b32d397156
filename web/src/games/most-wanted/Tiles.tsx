/** The actions to choose from. */
import { ActionButton, classes, type Explanation, Icon, Token } from "../../kit.ts";
import { counted } from "./cast.tsx";
import { rankOf } from "./PlayingCard.tsx";
import { Scene } from "./scenes.tsx";
import type { Props, Tile } from "./types.ts";

export const RANKING = "From the top: four of a kind, three of a kind, two pair, a pair, a high card.";

export function about({ name: title, kind, cards = 0, points, price, bags = 0, flipped }: Tile): Explanation {
  const each = `${counted(bags, "bag")} for each`;
  switch (kind) {
    case "robbery":
      return {
        title,
        text:
          `Anyone may join. The best hand of ${
            counted(cards, "card")
          } scores ${points}, and the others pay bail. ${RANKING}` +
          (flipped ? " A reshuffle has flipped this tile." : ""),
        rule: flipped ? ["MW-44", "MW-51"] : ["MW-41", "MW-44"],
      };
    case "church":
    case "saloon":
      return {
        title,
        text: `${price ? `Pay ${counted(price, "bag")}. ` : ""}Discard any cards, then draw up to ${cards}.`,
        rule: kind === "church" ? "MW-55" : "MW-56",
      };
    case "honest-labor":
      return { title, text: `Show cards of one colour and take ${each}. Bags pay your bail.`, rule: "MW-59" };
    case "dishonest-labor":
      return {
        title,
        text: `Lay cards face down, claim that they are one colour, and take ${each}. ` +
          "Those who catch a lie share the bags. Those who doubt the truth miss a turn.",
        rule: "MW-66",
      };
    case "duel":
      return {
        title,
        text: `Call out one rival, with up to ${
          counted(cards, "card")
        }. The loser pays bail, and the winner scores that much.`,
        rule: ["MW-60", "MW-62"],
      };
    case "shootout":
      return {
        title,
        text: `Call out any rivals, with up to ${
          counted(cards, "card")
        }. The best hand scores ${points}, and the others pay bail.`,
        rule: "MW-64",
      };
  }
}

export function Points({ count }: { count: number | string }) {
  return (
    <span class="mw-points">
      <Icon name="star" size={12} />
      {count}
    </span>
  );
}

function Terms({ tile: { kind, cards = 0, points, price, bags } }: { tile: Tile }) {
  const purse = <Token kind="purse" size={14} />;
  if (kind === "robbery") return <>{counted(cards, "card")}</>;
  if (bags) return <>{bags}{purse} a card</>;
  if (kind === "duel") return <>Score their bail</>;
  if (points) return <>Up to {counted(cards, "card")}</>;
  return <>{!!price && <>{price}{purse}:{" "}</>}Draw to {cards}</>;
}

export function Tiles({ view, actions, event, seat }: Props) {
  return (
    <div class="mw-tiles" style={{ "--columns": Math.ceil(view.tiles.length / 2) }}>
      {view.tiles.map((tile) => {
        const action = actions.find((move) => move.tile === tile.name);
        return (
          <ActionButton
            key={tile.name}
            action={action}
            class={classes(
              `mw-tile day ${tile.kind}`,
              tile.flipped && "flipped",
              view.action?.tile === tile.name && "in-use",
              event?.flipped?.includes(tile.name) && "flipping",
            )}
            explain={about(tile)}
            label=""
            whyNot={seat === null ? undefined : "You choose an action at the start of your turn."}
          >
            <span class="mw-tile-art" aria-hidden="true">
              <Scene tile={tile} />
              {!!tile.points && <Points count={tile.points} />}
            </span>
            <span class="mw-tile-name">{tile.name}</span>
            <span class="mw-tile-terms">
              {action?.cards
                ? action.cards.map((card, at) => <b key={at} class="mw-pip">{rankOf(card)}</b>)
                : <Terms tile={tile} />}
            </span>
            {action?.best && <span class="sr-only">{action.text}. You hold {action.best}</span>}
          </ActionButton>
        );
      })}
    </div>
  );
}
