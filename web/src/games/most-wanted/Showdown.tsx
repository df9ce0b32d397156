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
/** The width of a hand, in pixels, under which a name and a hand's name do not both fit. */
const ROOM_FOR_NAMES = 150;

/** The number of columns that makes the cards largest. */
function fit(hands: number, cards: number, width: number, height: number) {
  const layouts = Array.from({ length: hands }, (_, at) => {
    const columns = at + 1;
    const across = (width / columns - GAP * 2) / (cards * 1.05 + FACE);
    const down = (height / Math.ceil(hands / columns) - CAPTION - GAP) / 1.4;
    return { columns, card: Math.max(14, Math.min(across, down, WIDEST_CARD)) };
  });
  return layouts.reduce((best, layout) => layout.card > best.card ? layout : best);
}

export function Hands({ hands, cards, children }: {
  hands: number;
  cards: number;
  children(cardWidth: number): ComponentChildren;
}) {
  const [ref, { width, height }] = useSize();
  const { columns, card } = fit(hands, cards, width, height);
  return (
    <div ref={ref} class="mw-hands" style={{ "--card": `${card}px`, "--columns": columns }}>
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
  /** There is room for the note alone, so the face must tell whose it is. */
  cramped?: boolean;
  class?: string;
  /** When its cards turn over, from 0 to 1 of the reveal. */
  turn?: number;
  children: ComponentChildren;
}

export function Entry({ seat, props, note, stamp, cramped, class: name, turn = 0, children }: EntryProps) {
  return (
    <div class={classes("mw-entry", name)} style={{ "--turn": turn }}>
      <div class="mw-row">
        <Face seat={seat} view={props.view} />
        {children}
        {stamp && <span key={stamp} class="mw-stamp">{stamp}</span>}
      </div>
      <p>
        <b class={classes(cramped && "sr-only")}>
          {seat === props.seat ? "You" : nameOf(seat, props.view)}
          {note && ":"}
        </b>{" "}
        <span key={note}>{note}</span>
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
  const note = sealed
    ? deciding ? "…" : "ready"
    : crossed && best
    ? "Double Crosser!"
    : rounds.at(-1)?.name ?? "in";
  return (
    <Entry
      seat={seat}
      props={props}
      note={note}
      stamp={outcome(seat, story)}
      cramped={rounds.length > 0 && width * (deed.size + FACE) < ROOM_FOR_NAMES}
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
