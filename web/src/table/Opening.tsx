import { useState } from "preact/hooks";
import { coaching, learn, learned } from "../app/settings.ts";
import type { OpeningCard, Options } from "../board.ts";
import { classes } from "../ui/classes.ts";
import { Button } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";

export function cardsFor(cards: OpeningCard[], options: Options): OpeningCard[] {
  return cards.filter(({ when }) => when?.(options) ?? true);
}

/** The cards for this table that the reader has yet to see, and the way to say that they have. */
export function useUnread(game: string, all: OpeningCard[], options: Options) {
  const lesson = ({ when, title }: OpeningCard) => `${game}/opening${when ? `/${title}` : ""}`;
  const known = useStore(learned);
  const cards = cardsFor(all, options);
  return {
    unread: useStore(coaching) ? cards.filter((card) => !known.includes(lesson(card))) : [],
    markRead: () => cards.map(lesson).forEach(learn),
  };
}

function Lesson({ card: { title, text, Art } }: { card: OpeningCard }) {
  return (
    <article class="lesson day">
      <div class="lesson-art" aria-hidden="true">
        <Art />
      </div>
      <div>
        <h3 class="display">{title}</h3>
        <p>{text}</p>
      </div>
    </article>
  );
}

export function Lessons({ cards }: { cards: OpeningCard[] }) {
  return <div class="lessons">{cards.map((card) => <Lesson key={card.title} card={card} />)}</div>;
}

interface Props {
  cards: OpeningCard[];
  /** There is room for all at once. */
  roomy: boolean;
  /** What to say of stand-in components. */
  note: string;
  /** The reader has touched the cards. */
  onLeaf(): void;
  onDone(): void;
}

/** The game in a few cards. They leave the reader's own pieces in sight, so play can start at any time. */
export function Opening({ cards, roomy, note, onLeaf, onDone }: Props) {
  const [place, setPlace] = useState(0);
  const last = roomy || place === cards.length - 1;
  return (
    <section
      class={classes("opening", !roomy && "night")}
      aria-label="How to play"
      onPointerDown={onLeaf}
      onPointerMove={onLeaf}
      onKeyDown={onLeaf}
    >
      <div aria-live="polite">
        <Lessons cards={roomy ? cards : [cards[place]]} />
      </div>
      <footer>
        {!roomy && (
          <span class="pips" role="img" aria-label={`Card ${place + 1} of ${cards.length}`}>
            {cards.map((card, pip) => <i key={card.title} class={classes(pip === place && "on")} />)}
          </span>
        )}
        {!last && <Button look="quiet" onClick={onDone}>Skip</Button>}
        <Button look="primary" onClick={last ? onDone : () => setPlace(place + 1)}>
          {last ? "Let’s play" : "Next"}
        </Button>
      </footer>
      {last && note && <p class="note">{note}</p>}
    </section>
  );
}
