/** One side's cards at a battlefield. */
import { ActionButton, classes, Explain, Icon } from "../../kit.ts";
import { Back, Count, PlayCard } from "./cards.tsx";
import { aboutCard, aboutSlot, FACE_DOWN } from "./lore.tsx";
import { GANG, isPrison, ofKind, SIDE_CLASSES, SIDES, stacked } from "./reading.ts";
import type { Move, Props } from "./types.ts";

/** The shift that a tap on a card stands for: the shortest, if it has two. */
export const shiftOf = (actions: Move[], field: number, place: number) =>
  ofKind(actions, "shift").find((move) => move.field === field && move.place === place);

/** `room` is how many cards fit side by side. Past that, equal cards share a stack. */
export function Column(
  { view, seat, actions, event, field, side, room }: Props & { field: number; side: number; room: number },
) {
  const column = view.fields[field].columns[side];
  const slots = side === GANG && !isPrison(view.box, field) ? view.box.slots : 0;
  const crowded = column.length > Math.max(room, slots);
  const own = side === seat ? [...view.laid] : [];
  const cards = column.map((placed) => ({ ...placed, secret: placed.card ? undefined : own.shift() }));
  const stacks = stacked(cards, (card, place) => crowded ? JSON.stringify(card) : `${place} ${card.card}`);
  const empty = Math.max(0, slots - column.length);
  const here = field === view.marker.field;
  return (
    <div
      class={classes("rv-column", SIDE_CLASSES[side], stacks.length + empty > room && "rv-crowded")}
      role="group"
      aria-label={`The ${SIDES[side]}’s column`}
    >
      {stacks.map(({ key, item, count }) => {
        // Of equal cards, the engine offers only the first.
        const first = cards.findIndex((other) => JSON.stringify(other) === JSON.stringify(item));
        const target = ofKind(actions, "target").find((move) =>
          here && move.side === side && move.place === first
        );
        const shift = side === seat ? shiftOf(actions, field, first) : undefined;
        const card = item.card ?? item.secret;
        const turning = event?.kind === "reveal" && event.seat === side && event.card === item.card;
        return (
          <ActionButton
            key={key}
            worded
            class={classes("rv-placed", !item.card && "rv-face-down", turning && "rv-turning")}
            action={target ?? shift}
            explain={card ? aboutCard(view, card, item) : FACE_DOWN}
          >
            {card ? <PlayCard design={view.box.cards[card]} placed={item} count={count} /> : (
              <>
                <Back side={side} />
                <Count count={count} />
              </>
            )}
            {item.secret && (
              <span class="rv-flag">
                Hidden
              </span>
            )}
            {shift && (
              <span class="rv-flag">
                {isPrison(view.box, shift.to) ? "Prison" : "Shift"} <Icon name="right" />
              </span>
            )}
          </ActionButton>
        );
      })}
      {Array.from(
        { length: empty },
        (_, at) => (
          <Explain
            key={`slot ${column.length + at}`}
            class="rv-slot"
            label="An empty slot"
            {...aboutSlot(view)}
          >
            <Icon name="gun" />
          </Explain>
        ),
      )}
    </div>
  );
}
