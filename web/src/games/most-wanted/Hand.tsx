/** The reader's own corner: bags, cards, and the two piles. */
import { ActionButton, CardBack, classes, Explain, type Explanation, Icon, usePutBack } from "../../kit.ts";
import { counted, Face, nameOf } from "./cast.tsx";
import { colourOf, PlayingCard, rankOf } from "./PlayingCard.tsx";
import { Recap } from "./Recap.tsx";
import { Bags, summary } from "./Rivals.tsx";
import { handOf, lastShowdown, ofKind, unopposed } from "./story.ts";
import { RANKING } from "./Tiles.tsx";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

const RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"];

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
  const pick = (card: string) => ofKind(actions, "pick").find((move) => move.card === card);
  const putBack = usePutBack(props, view.picked.map((slot) => view.hand[slot]), pick);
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
  const { bags, bail, missed } = view.outlaws[seat];
  const name = nameOf(seat, props);
  const { hand, picked } = handOf(props);
  const hinted = ofKind(actions, "suggested").at(0)?.worst ??
    ofKind(actions, "suggested", "in").at(0)?.cards ?? [];
  const copy = (slot: number) => slot - hand.indexOf(hand[slot]);
  return (
    <div class="mw-own">
      <Explain class="mw-self" title={`You are ${name}`} text={summary(seat, props)} rule="MW-24">
        <Face seat={seat} view={view} />
        <span>
          <b>{missed > 0 && <Icon name="lock" size={13} label="You miss a turn" />} {name}</b>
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
              action={pick(card)}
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
