/** The reader's cards and deck. It also serves for picking from the deck, and for discarding. */
import { useState } from "preact/hooks";
import { ActionButton, CardBack, classes, Icon, seatStyle, usePutBack } from "../../kit.ts";
import { ActionCard } from "./art/ActionCard.tsx";
import { STYLES } from "./cast.ts";
import { aboutCard, CARD_TITLES, counted } from "./lore.ts";
import { banditsOf, nameOf, sameFace } from "./reading.ts";
import type { Face, Own, Props, View } from "./types.ts";

const TAP_PX = 44;
const SPREAD_PX = 76;

interface Held extends Face {
  chosen: boolean;
  copies: number;
}

/** The engine does not tell twins apart, so those at the `marked` places are the first to count as chosen. */
function heldCards(view: View, own: Own, marked: number[]): Held[] {
  const cards = view.phase === "picking" ? own.deck : own.hand;
  const places = [...new Set([...marked, ...cards.keys()])].filter((place) => cards[place]);
  return cards.map((face, place) => {
    const twins = places.filter((other) => sameFace(cards[other], face));
    const chosen = twins.indexOf(place) < own.chosen.filter((other) => sameFace(other, face)).length;
    return { ...face, chosen, copies: 1 };
  });
}

function stacked(cards: Held[], stacks: (held: Held) => boolean): Held[] {
  return cards.flatMap((held) => {
    if (!stacks(held)) return [held];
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

interface CardProps {
  held: Held;
  tilt: number;
  onChoose(): void;
  /** Given while a discard can be taken back. */
  onKeep?(): void;
}

function HandCard({ held, tilt, onChoose, onKeep, ...props }: Props & CardProps) {
  const { view, actions } = props;
  const { card, bandit, chosen, copies } = held;
  const offered = chosen ? [] : actions.filter((move) => "card" in move && sameFace(move, held));
  const hide = offered.find(({ kind }) => kind === "hide");
  const action = offered.find((move) => move !== hide);
  const face = (
    <>
      <ActionCard card={card} who={nameOf(view, bandit)} />
      {copies > 1 && <b class="ce-copies">×{copies}</b>}
      {chosen && <b class="ce-stamp">{view.phase === "picking" ? "Picked" : "Out"}</b>}
    </>
  );
  return (
    <li
      class={classes(copies > 1 && "stack", (chosen || (!action && actions.length > 0)) && "idle")}
      style={{ "--tilt": tilt }}
    >
      {onKeep
        ? (
          <button type="button" class="piece ce-held" onClick={onKeep}>
            <span class="sr-only">Keep after all:</span>
            {face}
          </button>
        )
        : (
          <ActionButton
            worded
            class="ce-held"
            action={action}
            onAct={() => {
              onChoose();
              props.act(action!);
            }}
            explain={aboutCard(card)}
            whyNot={whyNot(props, held)}
          >
            {face}
          </ActionButton>
        )}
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
  const [marked, mark] = useState<number[]>([]);
  const keep = usePutBack(
    props,
    own.chosen.map(({ card }) => card),
    (card) => actions.find((move) => move.kind === "discard" && move.card === card),
  );
  const loose = heldCards(view, own, marked);
  const out = loose.flatMap(({ chosen }, place) => chosen ? [place] : []);
  const crowded = (loose.length + 1) * SPREAD_PX > width;
  // While discarding, only the bullets at the end are stacked, so that no card moves under the finger.
  const cards = stacked(loose, ({ card }) => crowded && (view.phase !== "discarding" || card === "bullet"));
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
            onChoose={() => mark([...out, place])}
            onKeep={keep && held.chosen
              ? () => {
                mark(out.filter((other) => other !== place));
                keep(held.card);
              }
              : undefined}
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
