/** Who is in, their cards face down and then face up, and what it brought them. */
import type { ComponentChildren } from "preact";
import { CardBack, classes, useSize } from "../../kit.ts";
import { Face, nameOf } from "./cast.tsx";
import { PlayingCard, rankOf } from "./PlayingCard.tsx";
import { ofKind, roundsOf, type Story, verdictsOf } from "./story.ts";
import type { Props } from "./types.ts";

const CAPTION = 17, GAP = 6, WIDEST_CARD = 84;
/** The face beside a hand, in card widths. */
const FACE = 0.95;
/** Cards narrower than this are hard to read, so hands are then listed with their words beside them. */
const LEGIBLE_CARD = 30;
/** The width of those words, and the least that a caption needs under a hand. */
const WORDS = 82, ROOM_FOR_CAPTION = 150;

/** The layout that makes the cards largest. */
function fit(hands: number, cards: number, width: number, height: number) {
  const layouts = (listed: boolean) =>
    Array.from({ length: hands }, (_, at) => {
      const columns = at + 1;
      const [wide, high] = [width / columns, height / Math.ceil(hands / columns)];
      const across = listed
        ? (wide - WORDS - GAP) / (cards * 1.05)
        : (wide - GAP * 2) / (cards * 1.05 + FACE);
      const down = (high - (listed ? 2 : CAPTION + GAP)) / 1.4;
      const fits = listed || columns === 1 || wide >= ROOM_FOR_CAPTION;
      return { listed, columns, card: fits ? Math.min(across, down, WIDEST_CARD) : 0 };
    });
  const largest = (all: ReturnType<typeof layouts>) =>
    all.reduce((best, one) => one.card > best.card ? one : best);
  const captioned = largest(layouts(false));
  return captioned.card >= LEGIBLE_CARD || hands === 1 ? captioned : largest([captioned, ...layouts(true)]);
}

export function Hands({ hands, cards, children }: {
  hands: number;
  cards: number;
  children(cardWidth: number): ComponentChildren;
}) {
  const [ref, { width, height }] = useSize();
  const { listed, columns, card } = fit(hands, cards, width, height);
  return (
    <div
      ref={ref}
      class={classes("mw-hands", listed && "listed")}
      style={{ "--card": `${card}px`, "--columns": columns, "--words": `${WORDS}px` }}
    >
      <div>{width > 0 && children(card)}</div>
    </div>
  );
}

export function Backs({ count, ghost }: { count: number; ghost?: boolean }) {
  return (
    <>
      {Array.from(
        { length: count },
        (_, at) => (
          <span
            key={`${at} ${ghost}`}
            class={classes("mw-laid", ghost ? "ghost" : "back")}
            style={{ "--at": at }}
          >
            {!ghost && <CardBack />}
          </span>
        ),
      )}
    </>
  );
}

export function Faces({ cards, width, class: name }: { cards: string[]; width: number; class?: string }) {
  return (
    <>
      {cards.map((card, at) => (
        <span key={at} class={classes("mw-laid up", name)} style={{ "--at": at }}>
          <PlayingCard card={card} plain={width < 44} />
        </span>
      ))}
    </>
  );
}

interface EntryProps {
  seat: number;
  props: Props;
  note?: ComponentChildren;
  stamp?: string;
  class?: string;
  /** When its cards turn over, from 0 to 1 of the reveal. */
  turn?: number;
  children: ComponentChildren;
}

export function Entry({ seat, props, note, stamp, class: name, turn = 0, children }: EntryProps) {
  return (
    <div class={classes("mw-entry", name)} style={{ "--turn": turn }}>
      <div class="mw-row">
        <Face seat={seat} view={props.view} />
        {children}
        {stamp && <span key={stamp} class="mw-stamp">{stamp}</span>}
      </div>
      <p>
        <b>{seat === props.seat ? "You" : nameOf(seat, props)}</b> <span key={note}>{note}</span>
      </p>
    </div>
  );
}

function outcome(seat: number, { events }: Story): string | undefined {
  const last = ofKind(events, "score", "bail", "starts").findLast((event) => event.seat === seat);
  if (last?.kind === "score") return `+${last.points}`;
  if (last?.kind === "starts") return "Starts";
  if (last?.back) return `Back ${last.back}`;
  return last?.bags ? `Pays ${last.bags}` : undefined;
}

function Contender(
  { seat, story, props, width }: { seat: number; story: Story; props: Props; width: number },
) {
  const { view, event } = props;
  const { deed } = story;
  const rounds = roundsOf(seat, story);
  const verdict = verdictsOf(story).at(-1);
  const revealed = event?.kind === "reveal" ? event.hands : [];
  const turning = revealed.findIndex((hand) => hand.seat === seat);
  const best = verdict?.best.includes(seat);
  const crossed = verdict?.kind === "double-cross" && turning < 0 &&
    verdict.hands.find((hand) => hand.seat === seat);
  const aces = crossed && crossed.cards.every((card) => rankOf(card) === "A");
  const picking = !!view.action && (view.phase === "commit" || view.phase === "tie-break" && !event);
  const deciding = seat < view.outlaws.length && (!!event || view.waiting.includes(seat));
  const sealed = picking && deed.contenders.includes(seat) && turning < 0 && !(event && rounds.length);
  const kicker = best && turning < 0 && verdict?.kind !== "dry" && verdict?.kicker;
  const note = sealed
    ? deciding ? "…" : "ready"
    : crossed && best
    ? "Double Crosser!"
    : rounds.length
    ? rounds.at(-1)!.name.replace("two pair, ", "") + (kicker ? `, then ${kicker}` : "")
    : "in";
  return (
    <Entry
      seat={seat}
      props={props}
      note={note}
      stamp={outcome(seat, story)}
      turn={turning < 0 ? 0 : turning / revealed.length}
      class={classes(
        turning >= 0 && "turning",
        verdict && turning < 0 && (best ? "best" : "beaten"),
        aces && "shot",
      )}
    >
      {rounds.map(({ cards }, round) => (
        <Faces
          key={round}
          cards={cards}
          width={width}
          class={round < rounds.length - 1 || sealed ? "earlier" : "latest"}
        />
      ))}
      {(sealed || !rounds.length) && (
        <Backs count={rounds.length ? 1 : deed.size} ghost={!sealed || deciding} />
      )}
    </Entry>
  );
}

export function Showdown({ story, props }: { story: Story; props: Props }) {
  const { entrants, size } = story.deed;
  const tied = verdictsOf(story).some(({ best }) => best.length > 1);
  return (
    <Hands hands={entrants.length} cards={size + (tied ? 1 : 0)}>
      {(width) =>
        entrants.map((seat) => (
          <Contender
            key={seat}
            seat={seat}
            story={story}
            props={props}
            width={width}
          />
        ))}
    </Hands>
  );
}
