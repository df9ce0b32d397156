/** The reader's cards and deck. It also serves for picking from the deck, and for discarding. */
import { ActionButton, CardBack, classes, Icon, seatStyle } from "../../kit.ts";
import { ActionCard } from "./art/ActionCard.tsx";
import { STYLES } from "./cast.ts";
import { aboutCard, CARD_TITLES, counted } from "./lore.ts";
import { banditsOf, nameOf, sameFace, without } from "./reading.ts";
import type { Face, Own, Props, View } from "./types.ts";

const TAP_PX = 44;
const SPREAD_PX = 76;

interface Held extends Face {
  chosen: boolean;
  copies: number;
}

function heldCards(view: View, own: Own): Held[] {
  const cards = view.phase === "picking" ? own.deck : own.hand;
  const rest = own.chosen.reduce(without, cards);
  return [
    ...rest.map((face) => ({ ...face, chosen: false, copies: 1 })),
    ...own.chosen.map((face) => ({ ...face, chosen: true, copies: 1 })),
  ];
}

function stacked(cards: Held[]): Held[] {
  return cards.flatMap((held) => {
    const alike = cards.filter((other) => sameFace(other, held) && other.chosen === held.chosen);
    return alike[0] === held ? [{ ...held, copies: alike.length }] : [];
  });
}

function whyNot({ view, actions }: Props, { card, chosen }: Held): string {
  if (chosen) return "You have chosen this card already.";
  if (card === "bullet") return view.phase === "discarding" ? "Bullets are discarded anyway." : "";
  if (!actions.length) return "It is not your turn.";
  return view.phase === "covering" ? "Cover takes a card of your other bandit, and not the Marshal." : "";
}

function HandCard({ held, tilt, ...props }: Props & { held: Held; tilt: number }) {
  const { view, actions } = props;
  const { card, bandit, chosen, copies } = held;
  const offered = chosen ? [] : actions.filter((move) => "card" in move && sameFace(move, held));
  const hide = offered.find(({ kind }) => kind === "hide");
  const action = offered.find((move) => move !== hide);
  return (
    <li
      class={classes(copies > 1 && "stack", (chosen || (!action && actions.length > 0)) && "idle")}
      style={{ "--tilt": tilt }}
    >
      <ActionButton
        worded
        class="ce-held"
        action={action}
        explain={aboutCard(card)}
        whyNot={whyNot(props, held)}
      >
        <ActionCard card={card} who={nameOf(view, bandit)} />
        {copies > 1 && <b class="ce-copies">×{copies}</b>}
        {chosen && <b class="ce-stamp">{view.phase === "picking" ? "Picked" : "Out"}</b>}
      </ActionButton>
      {hide && (
        <ActionButton worded class="ce-hide" action={hide}>
          <Icon name="hidden" size={16} /> Face down
        </ActionButton>
      )}
    </li>
  );
}

function Deck({ view, actions, own, colour }: Props & { own: Own; colour: string }) {
  const draw = actions.find((move) => move.kind === "draw");
  const { deck, discards } = view.players[view.seat!];
  const list = (faces: Face[]) => faces.map(({ card }) => CARD_TITLES[card]).join(", ") || "nothing";
  const about = {
    title: `Your deck: ${counted(deck, "card")}`,
    text:
      `Instead of playing a card, you may draw ${view.rules.draw}. In no order, it holds: ${
        list(own.deck)
      }.` +
      (view.rules.expert ? ` Your discards: ${list(discards)}.` : ""),
    rule: "CE-20",
  };
  return (
    <li class="deck">
      <ActionButton worded class="ce-held" action={draw} explain={about}>
        <CardBack colour={colour} emblem="train" />
        <b class="ce-deck-label">{draw ? draw.count ? `Draw ${draw.count}` : "Pass" : `Deck ${deck}`}</b>
      </ActionButton>
    </li>
  );
}

export function Hand({ width, ...props }: Props & { own: Own; width: number }) {
  const { view, own, actions } = props;
  const picking = view.phase === "picking";
  const loose = heldCards(view, own);
  const cards = (loose.length + 1) * SPREAD_PX > width ? stacked(loose) : loose;
  // Cards just dealt stay face down until playback has caught up with them.
  const unseen = picking ? 0 : Math.max(0, view.players[view.seat!].hand - own.hand.length);
  const slots = cards.length + unseen + (picking ? 0 : 1);
  const rows = Math.ceil(slots / Math.max(1, Math.floor(width / TAP_PX)));
  const { colour } = seatStyle(STYLES[nameOf(view, banditsOf(view, view.seat!)[0])]);
  return (
    <ul
      class={classes("ce-hand", rows > 1 && "rows", actions.some(({ kind }) => kind === "hide") && "hiding")}
      style={{ "--slot": `${Math.floor(width / Math.ceil(slots / rows))}px` }}
      aria-label={picking ? "Your deck" : "Your hand"}
    >
      {cards.map((held, place) => {
        const twins = cards.slice(0, place).filter((other) => sameFace(other, held)).length;
        return (
          <HandCard
            key={`${held.card}${held.bandit}.${twins}`}
            {...props}
            held={held}
            tilt={place - (cards.length - 1) / 2}
          />
        );
      })}
      {Array.from({ length: unseen }, (_, place) => (
        <li key={place} class="unseen">
          <span class="ce-held">
            <CardBack colour={colour} emblem="train" />
          </span>
        </li>
      ))}
      {!picking && <Deck {...props} colour={colour} />}
    </ul>
  );
}
