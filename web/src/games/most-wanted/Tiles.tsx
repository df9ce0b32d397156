/** The actions to choose from. */
import { ActionButton, classes, type Explanation, Icon, Token } from "../../kit.ts";
import { counted } from "./cast.tsx";
import { rankOf } from "./PlayingCard.tsx";
import { Scene } from "./scenes.tsx";
import { flippedBy, ofKind } from "./story.ts";
import type { Props, Tile } from "./types.ts";

export const RANKING = "From the top: four of a kind, three of a kind, two pair, a pair, a high card.";

export function about(tile: Tile): Explanation {
  const title = tile.name;
  const each = (bags: number) => `${counted(bags, "bag")} for each`;
  switch (tile.kind) {
    case "robbery":
      return {
        title,
        text:
          `Anyone may join. The best hand of ${
            counted(tile.cards, "card")
          } scores ${tile.points}, and the others pay bail. ${RANKING}` +
          (tile.flipped ? " A reshuffle has flipped this tile." : ""),
        rule: tile.flipped ? ["MW-44", "MW-51"] : ["MW-41", "MW-44"],
      };
    case "church":
    case "saloon":
      return {
        title,
        text: `${
          tile.price ? `Pay ${counted(tile.price, "bag")}. ` : ""
        }Discard any cards, then draw up to ${tile.cards}.`,
        rule: tile.kind === "church" ? "MW-55" : "MW-56",
      };
    case "honest-labor":
      return {
        title,
        text: `Show cards of one colour and take ${each(tile.bags)}. Bags pay your bail.`,
        rule: "MW-59",
      };
    case "dishonest-labor":
      return {
        title,
        text: `Lay cards face down, claim that they are one colour, and take ${each(tile.bags)}. ` +
          "Those who catch a lie share the bags. Those who doubt the truth miss a turn.",
        rule: "MW-66",
      };
    case "duel":
      return {
        title,
        text: `Call out one rival, with up to ${
          counted(tile.cards, "card")
        }. The loser pays bail, and the winner scores that much.`,
        rule: ["MW-60", "MW-62"],
      };
    case "shootout":
      return {
        title,
        text: `Call out any rivals, with up to ${
          counted(tile.cards, "card")
        }. The best hand scores ${tile.points}, and the others pay bail.`,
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

function Terms({ tile }: { tile: Tile }) {
  const purse = <Token kind="purse" size={14} />;
  switch (tile.kind) {
    case "robbery":
      return <>{counted(tile.cards, "card")}</>;
    case "honest-labor":
    case "dishonest-labor":
      return <>{tile.bags}{purse} a card</>;
    case "duel":
      return <>Score their bail</>;
    case "shootout":
      return <>Up to {counted(tile.cards, "card")}</>;
    default:
      return <>{!!tile.price && <>{tile.price}{purse}:{" "}</>}Draw to {tile.cards}</>;
  }
}

export function Tiles({ view, actions, event, seat }: Props) {
  return (
    <div class="mw-tiles" style={{ "--columns": Math.ceil(view.tiles.length / 2) }}>
      {view.tiles.map((tile) => {
        const action = ofKind(actions, "tile").find((move) => move.tile === tile.name);
        const robbery = action && "best" in action ? action : undefined;
        return (
          <ActionButton
            key={tile.name}
            action={action}
            class={classes(
              `mw-tile day ${tile.kind}`,
              tile.kind === "robbery" && tile.flipped && "flipped",
              view.action?.tile === tile.name && "in-use",
              flippedBy(event).includes(tile.name) && "flipping",
            )}
            explain={about(tile)}
            label=""
            whyNot={seat === null ? undefined : "You choose an action at the start of your turn."}
          >
            <span class="mw-tile-art" aria-hidden="true">
              <Scene tile={tile} />
              {(tile.kind === "robbery" || tile.kind === "shootout") && !!tile.points && (
                <Points count={tile.points} />
              )}
            </span>
            <span class="mw-tile-name">{tile.name}</span>
            <span class="mw-tile-terms">
              {robbery
                ? robbery.cards.map((card, at) => <b key={at} class="mw-pip">{rankOf(card)}</b>)
                : <Terms tile={tile} />}
            </span>
            {robbery && <span class="sr-only">{robbery.text}. You hold {robbery.best}</span>}
          </ActionButton>
        );
      })}
    </div>
  );
}
