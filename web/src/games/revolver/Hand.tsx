/** The reader's cards, and signposts for the shifts that have no card in sight. */
import { ActionButton, classes, Icon, ScrollRow } from "../../kit.ts";
import { CardPicture } from "./art/pictures.tsx";
import { Back, PlayCard } from "./cards.tsx";
import { shiftOf } from "./Column.tsx";
import { aboutCard } from "./lore.tsx";
import { counted, heldDesign, ofKind, SIDE_CLASSES, SIDES, stacked } from "./reading.ts";
import type { CardMove, ShiftMove, View } from "./schema.ts";
import type { Move, Props } from "./types.ts";

const MOST_BACKS = 8;

/** The hand, less what is set aside for a payment. */
function spare({ hand, paying }: View): string[] {
  const left = [...hand!];
  for (const card of paying ? [paying.card, ...paying.picked] : []) {
    if (card) left.splice(left.indexOf(card), 1);
  }
  return left;
}

function Held({ view, actions, card, count }: { view: View; actions: Move[]; card: string; count: number }) {
  const offer = (kind: CardMove["kind"]) => ofKind(actions, kind).find((move) => move.card === card);
  const inPrison = view.phase === "breakout";
  const lay = offer("lay");
  const main = offer("play") ?? offer("pick") ?? (inPrison ? lay : undefined);
  const about = aboutCard(view, card);
  return (
    <li
      class={classes(
        "rv-in-hand",
        lay && lay !== main && "rv-split",
        card in view.why_not && !main && "rv-barred",
      )}
    >
      <ActionButton worded action={main} explain={about} whyNot={view.why_not[card]}>
        <PlayCard design={heldDesign(view, card)} bare={inPrison} count={count} />
        {main?.futile && <span class="rv-flag rv-futile">No target</span>}
      </ActionButton>
      {lay && lay !== main && (
        <ActionButton worded class="rv-lay" action={lay} explain={about}>
          <span>
            <Icon name="lock" /> Lay at prison
          </span>
        </ActionButton>
      )}
    </li>
  );
}

function Signpost({ view, seat, move }: { view: View; seat: number; move: Move & ShiftMove }) {
  const placed = view.fields[move.field].columns[seat][move.place];
  const design = view.box.cards[placed.card!];
  return (
    <li>
      <ActionButton worded class="rv-signpost" action={move} explain={aboutCard(view, placed.card!, placed)}>
        <b>Shift {design.name}</b>
        <CardPicture design={design} />
        <span>to {view.box.battlefields[move.to].name}</span>
      </ActionButton>
    </li>
  );
}

function Watched({ view }: { view: View }) {
  return (
    <div class="rv-hand rv-watched">
      {view.piles.map(({ hand }, side) => (
        <p key={side} class={SIDE_CLASSES[side]}>
          <span>
            {Array.from({ length: Math.min(hand, MOST_BACKS) }, (_, at) => <Back key={at} side={side} />)}
          </span>
          The {SIDES[side]} holds {counted(hand, "card")}
        </p>
      ))}
    </div>
  );
}

function Cards({ view, actions, seat, shown }: Props & { seat: number; shown: number }) {
  const stacks = stacked(spare(view), (card) => card);
  const shifts = ofKind(actions, "shift").filter((move) => move !== shiftOf(actions, shown, move.place));
  return (
    <div class="rv-hand">
      <ScrollRow list label="Your hand" class="rv-fan">
        {stacks.map(({ item, count }) => (
          <Held key={item} view={view} actions={actions} card={item} count={count} />
        ))}
        {shifts.map((move) => <Signpost key={move.id} view={view} seat={seat} move={move} />)}
        {!view.hand!.length && <li class="rv-empty">No cards in hand</li>}
      </ScrollRow>
    </div>
  );
}

export function Hand(props: Props & { shown: number }) {
  const { seat, view } = props;
  return seat === null || !view.hand ? <Watched view={view} /> : <Cards {...props} seat={seat} />;
}
