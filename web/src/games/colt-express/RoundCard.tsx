import { classes, Explain } from "../../kit.ts";
import { EventGlyph, TurnGlyph } from "./art/glyphs.tsx";
import { counted, TURNS } from "./lore.ts";
import type { View } from "./types.ts";

function Details({ view: { round: { card, past }, neutral_bullets } }: { view: View }) {
  return (
    <>
      <ol class="ce-turn-list">
        {card?.turns.map((turn, place) => (
          <li key={place}>
            <TurnGlyph turn={turn} size={22} /> {turn !== "standard" && `${TURNS[turn].title}. `}
            {TURNS[turn].text}
          </li>
        ))}
      </ol>
      <p>
        <b>
          {card ? `Then the pile plays out. ${card.text}` : "The round card is turned up after the deal."}
        </b>
      </p>
      {past.length > 0 && <p>Earlier rounds: {past.join(", ")}.</p>}
      <p>{counted(neutral_bullets, "neutral bullet")} left.</p>
    </>
  );
}

/** The round, its turns with the present one marked, and the event that ends it. */
export function RoundCard({ view, roomy }: { view: View; roomy: boolean }) {
  const { number, card } = view.round;
  const turn = view.turn ?? Infinity;
  const hasEvent = card && card.event !== "none";
  return (
    <Explain
      key={card?.name}
      class="ce-round day"
      title={`Round ${number}${card ? `: ${card.name}` : ""}`}
      text={<Details view={view} />}
      rule={["CE-19", ...(card ? [card.rule] : [])]}
    >
      <span class="ce-round-name">
        <small>Round {number} of {view.rules.rounds}</small>
        <b class={classes(roomy && "display")}>{card?.name ?? "All aboard"}</b>
      </span>
      {card && (
        <span
          class="ce-turns"
          role="img"
          aria-label={view.turn === null ? "Planning is over" : `Turn ${turn + 1} of ${card.turns.length}`}
        >
          {card.turns.map((kind, place) => (
            <span key={place} class={classes(place === turn && "now", place < turn && "done")}>
              <TurnGlyph turn={kind} size={roomy ? 28 : 24} />
            </span>
          ))}
          {hasEvent && (
            <span class="event">
              <EventGlyph event={card.event} size={16} />
            </span>
          )}
        </span>
      )}
      {roomy && hasEvent && (
        <span class="ce-round-event">
          <b>At the end:</b> {card.text}
        </span>
      )}
    </Explain>
  );
}
