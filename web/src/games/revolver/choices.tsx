/** The choices that need room of their own. Each lies over the part of the board that it needs least. */
import { ActionButton, classes, Icon, ScrollRow } from "../../kit.ts";
import { AmbushCard, PlayCard, Poster } from "./cards.tsx";
import { aboutAmbush, aboutBandit, aboutCard } from "./lore.tsx";
import { counted, faceDown, GANG, heldDesign, knownTotal, LAW, living, marked, ofKind } from "./reading.ts";
import type { Paying } from "./schema.ts";
import type { Move, Props } from "./types.ts";

function Price({ view, paying }: Props & { paying: Paying }) {
  return (
    <span
      class="rv-price"
      role="img"
      aria-label={`${paying.picked.length} of ${counted(paying.wanted, "card")} picked`}
    >
      {Array.from({ length: paying.wanted }, (_, at) =>
        paying.picked[at]
          ? <PlayCard key={`picked ${at}`} design={view.box.cards[paying.picked[at]]} bare />
          : <span key={at} class="rv-slot">?</span>)}
    </span>
  );
}

function Till(props: Props & { paying: Paying }) {
  const { view: { box }, paying } = props;
  const card = paying.card ?? paying.shift?.card;
  const purpose = paying.shift
    ? `To shift to ${box.battlefields[paying.shift.to].name}, discard`
    : card
    ? "To play it, discard"
    : "You must discard";
  return (
    <div class="rv-choice rv-till night">
      {card && (
        <div class="rv-held">
          <PlayCard design={box.cards[card]} bare={!paying.card} />
        </div>
      )}
      <div>
        <h3>{purpose} {paying.wanted || `${heldDesign(props.view, card!).cost}, blindly`}</h3>
        <Price {...props} />
      </div>
    </div>
  );
}

/** Who takes a hit, or True Grit. It lies over the hand, so that the fight stays in sight. */
function Lineup({ view, actions }: Props) {
  const offer = (id: string) => ofKind(actions, "bandit").find(({ bandit }) => bandit === id);
  const bandits = living(view).filter(({ id }) => offer(id));
  return (
    <div class="rv-lineup">
      <ScrollRow
        label="The bandits"
        class={classes("rv-suspects", bandits.length > 5 ? "rv-many" : "rv-few")}
      >
        {bandits.map((bandit) => (
          <ActionButton key={bandit.id} worded action={offer(bandit.id)} explain={aboutBandit(view, bandit)}>
            <Poster view={view} bandit={bandit} full />
          </ActionButton>
        ))}
      </ScrollRow>
    </div>
  );
}

function Wreck({ view, actions, paying: { saved, picked } }: Props & { paying: Paying }) {
  return (
    <div class="rv-choice rv-derailing night">
      <h3>Tap whom to save, then a card for each: {picked.length} of {saved.length} paid.</h3>
      <div class="rv-passengers">
        {living(view).reverse().map((bandit) => {
          const safe = saved.includes(bandit.id);
          return (
            <ActionButton
              key={bandit.id}
              worded
              action={ofKind(actions, "save").find((move) => move.bandit === bandit.id)}
              explain={aboutBandit(view, bandit)}
              whyNot={safe ? undefined : "You have no card left to pay with."}
            >
              <Poster view={view} bandit={bandit} full />
              <span class={classes("rv-flag", !safe && "rv-doomed")}>{safe ? "Saved" : "Dies"}</span>
            </ActionButton>
          );
        })}
      </div>
    </div>
  );
}

function Ambushes({ view: { box, plan }, actions, actMany }: Props) {
  const { laid, left } = plan!;
  return (
    <div class="rv-choice rv-plan night">
      <header>
        <h3>{left.length ? `What waits at ${box.battlefields[laid.length].name}?` : "Your plan"}</h3>
        {left.length > 1 && (
          <button
            type="button"
            class="btn rv-aside"
            onClick={() =>
              actMany((moves) => {
                const choices = ofKind(moves, "ambush");
                return choices[Math.floor(Math.random() * choices.length)];
              })}
          >
            Pick for me
          </button>
        )}
      </header>
      <div class="rv-ambushes">
        {(left.length ? left : laid).map((id, field) => (
          <ActionButton
            key={id}
            worded
            action={ofKind(actions, "ambush").find(({ ambush }) => ambush === id)}
            explain={aboutAmbush(box.ambushes[id])}
          >
            <AmbushCard ambush={box.ambushes[id]} />
            {!left.length && <span class="rv-flag">{box.battlefields[field].name}</span>}
          </ActionButton>
        ))}
      </div>
    </div>
  );
}

function Gate({ view, actions }: Props) {
  const { box } = view;
  const { place, draws, wound, kills_if_foiled, kills_if_tied } = box.prison!;
  const prisoner = marked(box, "prisoner");
  const { totals } = view.fields[place];
  const hidden = faceDown(view, place, LAW);
  const offer = (wanted: Move["kind"]) => actions.find(({ kind }) => kind === wanted);
  return (
    <div class="rv-choice rv-gate night">
      <Poster view={view} bandit={prisoner} full />
      <ul>
        <li>
          <Icon name="plus" label="Gain" /> You draw {draws[GANG]}, the Law{" "}
          {draws[LAW]}. Guns are free inside.
        </li>
        <li>
          <Icon name="plus" label="Gain" /> Outgun the Law, and {prisoner.name} joins you.
        </li>
        <li>
          <Icon name="minus" label="Cost" /> A Wound: −{wound} firepower on the train.
        </li>
        <li>
          <Icon name="minus" label="Cost" /> {counted(kills_if_foiled, "hit")} if you lose, {kills_if_tied}
          {" "}
          on a tie.
        </li>
      </ul>
      <p>
        Inside: you {knownTotal(view, place, GANG, GANG).total}, the Law {totals[LAW]}
        {hidden > 0 && ` and ${hidden} face down`}. Skipping discards it all.
      </p>
      <footer>
        <ActionButton look="primary" action={offer("enter")}>Enter the prison</ActionButton>
        <ActionButton look="primary" action={offer("skip")} />
      </footer>
    </div>
  );
}

/** The answers to a card's question: cards to pick, or sentences. */
function Answers({ view, actions }: Props) {
  const answers = ofKind(actions, "option");
  return (
    <div class="rv-choice rv-answers night">
      <div class="rv-picks">
        {answers.filter(({ card }) => card).map((move) => (
          <ActionButton key={move.id} worded action={move} explain={aboutCard(view, move.card!)}>
            <PlayCard design={view.box.cards[move.card!]} />
            <small aria-hidden="true">{move.text}</small>
          </ActionButton>
        ))}
      </div>
      {answers.filter(({ card }) => !card).map((move) => (
        <ActionButton key={move.id} look="plain" action={move} />
      ))}
    </div>
  );
}

export function Choice(props: Props) {
  const { view: { paying, phase }, actions } = props;
  if (!actions.length) return null;
  if (ofKind(actions, "option").length) return <Answers {...props} />;
  if (ofKind(actions, "bandit").length) return <Lineup {...props} />;
  if (paying?.for === "derail") return <Wreck {...props} paying={paying} />;
  if (paying) return <Till {...props} paying={paying} />;
  if (phase === "ambushes") return <Ambushes {...props} />;
  return phase === "gate" ? <Gate {...props} /> : null;
}
