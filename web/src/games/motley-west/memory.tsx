/** The covered cards, face up again, for a review, a puzzle or practice. */
import { CardFace } from "./cards.tsx";
import { nameOf } from "./cast.tsx";
import type { View } from "./schema.ts";
import type { Face, Props } from "./types.ts";

/** A pile's top is the last card that showed there, since an arrest shows what it uncovers. */
export function recall(views: View[]): View {
  const view = views.at(-1)!, tops = new Map<number, Face>();
  for (const face of views.flatMap(({ glimpse }) => glimpse?.faces ?? [])) tops.set(face.seat, face);
  const faces = [...tops.values()].filter(({ seat }) => view.seats[seat].pile).sort((a, b) =>
    a.seat - b.seat
  );
  return { ...view, ms: null, glimpse: { ...view.glimpse, ms: 0, faces } };
}

export function Reminder(board: Props) {
  const faces = board.view.glimpse?.faces ?? [];
  if (!faces.length) return null;
  return (
    <section class="mo-reminder" aria-label="The top cards">
      <b>Remember the top cards: they will be covered.</b>
      <ul>
        {faces.map((face) => (
          <li key={face.seat}>
            <CardFace face={face} />
            <small>{nameOf(board, face.seat)}</small>
            <span class="sr-only">{face.text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
