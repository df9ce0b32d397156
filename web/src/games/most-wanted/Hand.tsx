/** The reader's own corner: bags, cards, and the two piles. */
import { useEffect, useState } from "preact/hooks";
import { ActionButton, CardBack, classes, Explain, type Explanation, Icon } from "../../kit.ts";
import { counted, Face } from "./cast.tsx";
import { colourOf, PlayingCard, rankOf } from "./PlayingCard.tsx";
import { Recap } from "./Recap.tsx";
import { Bags, summary } from "./Rivals.tsx";
import { handOf, lastShowdown, ofKind, unopposed } from "./story.ts";
import { RANKING } from "./Tiles.tsx";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

const RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/** `cards` without one copy of each of `others`. */
function without(cards: string[], others: string[]): string[] {
  return others.reduce(
    (left, card) => left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left,
    cards,
  );
}

/** Puts back any picked card. Only the last step can be undone, so later picks are undone and made again. */
function usePutBack({ view, prompt, actions, act, back }: Props) {
  const [wanted, setWanted] = useState<string[] | null>(null);
  const picks = view.picked.map((slot) => view.hand[slot]);
  useEffect(() => {
    if (!wanted) return;
    const [missing] = without(wanted, picks);
    const next = missing && ofKind(actions, "pick").find(({ card }) => card === missing);
    if (without(picks, wanted).length && prompt && back) back();
    else if (next) act(next);
    else setWanted(null);
  }, [wanted, prompt?.id]);
  return prompt && back && !wanted ? (card: string) => setWanted(without(picks, [card])) : null;
}

function aboutCard(card: string): Explanation {
  const text = {
    "6":
      "The lowest rank. But a hand of nothing but 6s beats everything when someone shows nothing but Aces.",
    "A": "The highest rank. But a hand of nothing but Aces is double-crossed by nothing but 6s.",
  }[rankOf(card)] ?? `${RANKING} Colour matters only in labor.`;
  const art = <PlayingCard card={card} width={44} />;
  return { title: `${rankOf(card)}, ${colourOf(card)}`, text, art, rule: ["MW-29", "MW-33"] };
}

function whyNot({ view, prompt }: Props): string | undefined {
  if (!prompt) return undefined;
  if (view.phase === "work") return "Honest Labor takes cards of one colour only.";
  if (view.phase === "turn") return "Choose an action first.";
  return view.picked.length
    ? "Your hand is full. Tap a raised card to put it back."
    : "Cards are picked afterwards.";
}

function advice({ view, actions, prompt, event, seat }: Props): string {
  const best = ofKind(actions, "in").at(0)?.best;
  if (best) return `You hold ${best}`;
  if (!event && view.picked_name && ["commit", "tie-break"].includes(view.phase)) {
    return `Picked: ${view.picked_name}`;
  }
  if (!event && !prompt && seat !== view.actor) {
    if (view.phase.endsWith("call")) return view.aye ? "You said: in" : "You said: out";
    if (view.phase === "claim") return view.aye ? "You challenge" : "You let it go";
  }
  return "";
}

function Piles({ view }: { view: View }) {
  const top = view.discards.at(-1);
  const counts = (
    <>
      {counted(view.deck, "card")} to draw. When they run out, the discards are shuffled in. Discarded so far:
      <span class="mw-tally">
        {RANKS.map((rank) => (
          <span key={rank}>
            <b>{rank}</b>
            {view.discards.filter((card) => rankOf(card) === rank).length}/{view.copies[rank]}
          </span>
        ))}
      </span>
    </>
  );
  return (
    <Explain
      class="mw-piles"
      title="Deck and discards"
      text={counts}
      rule={["MW-28", "MW-51"]}
    >
      <span>
        <span class="sr-only">Deck and discards:</span>
        <CardBack />
        <b>{view.deck}</b>
      </span>
      <span key={view.discards.length} class="mw-discards">{top && <PlayingCard card={top} plain />}</span>
    </Explain>
  );
}

export function Hand(props: Props) {
  const { view, seat, actions } = props;
  const putBack = usePutBack(props);
  const last = lastShowdown(props);
  const recap = last && <Recap story={last} props={props} />;
  if (seat === null) {
    return (
      <div class="mw-own watching">
        <div class="mw-advice">{recap}</div>
        <Piles view={view} />
      </div>
    );
  }
  const { name, bags, bail, missed } = view.outlaws[seat];
  const { hand, picked } = handOf(props);
  const hinted = ofKind(actions, "suggested").at(0)?.worst ??
    ofKind(actions, "suggested", "in").at(0)?.cards ?? [];
  const copy = (slot: number) => slot - hand.indexOf(hand[slot]);
  return (
    <div class="mw-own">
      <Explain class="mw-self" title={`You are ${name}`} text={summary(seat, props)} rule="MW-24">
        <Face seat={seat} view={view} />
        <span>
          <b>You: {name} {missed > 0 && <Icon name="lock" size={13} label="You miss a turn" />}</b>
          <span class={classes("mw-stock", bags < bail && "short")}>
            <Bags count={bags} /> bail {bail}
          </span>
        </span>
      </Explain>
      <div class="mw-advice">{advice(props) || recap}</div>
      <Piles view={view} />
      <div
        class={classes("mw-hand", (view.phase === "discard" || unopposed(view)) && "mw-discarding")}
        style={{ "--count": Math.min(hand.length, 8) }}
      >
        {hand.map((card, slot) => {
          const key = `${card} ${copy(slot)}`;
          const face = <PlayingCard card={card} />;
          if (picked.includes(slot)) {
            return (
              <button
                key={key}
                type="button"
                class="mw-card picked"
                aria-label={`Put back ${card}`}
                aria-disabled={!putBack}
                onClick={() => putBack?.(card)}
              >
                {face}
              </button>
            );
          }
          return (
            <ActionButton
              key={key}
              action={ofKind(actions, "pick").find((move) => move.card === card)}
              class={classes(
                "mw-card",
                copy(slot) < hinted.filter((hint) => hint === card).length && "hinted",
              )}
              explain={aboutCard(card)}
              whyNot={whyNot(props)}
            >
              {face}
            </ActionButton>
          );
        })}
      </div>
    </div>
  );
}

export function Secrets({ view }: { view: View }) {
  return (
    <div class="mw-secrets">
      {view.hand.map((card, at) => <PlayingCard key={at} card={card} width={30} plain />)}
    </div>
  );
}
