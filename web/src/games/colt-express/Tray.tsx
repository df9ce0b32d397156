/** Under the train: the hand while planning, and otherwise the card in play with its choices. */
import { ActionButton, classes, Icon, useSize } from "../../kit.ts";
import { ActionCard } from "./art/ActionCard.tsx";
import { Actor, Mug } from "./art/Actor.tsx";
import { EventGlyph, LootToken } from "./art/glyphs.tsx";
import { paints } from "./cast.ts";
import { Hand } from "./Hand.tsx";
import { carOf } from "./layout.ts";
import { aboutCard, CARD_TITLES, money } from "./lore.ts";
import { isAutoma, nameOf } from "./reading.ts";
import { isJourney } from "./Train.tsx";
import type { Move, Name, Props, View } from "./types.ts";

const WITH_HAND = ["picking", "schemin", "covering", "discarding"];

function choiceFace(view: View, move: Move): [preact.ComponentChildren, string] {
  if (move.kind === "rob" || move.kind === "drop" || move.kind === "keep") {
    const { kind, loot } = move;
    const word = kind === "keep" ? "Keep purse" : loot[0].toUpperCase() + loot.slice(1);
    return [<LootToken key="loot" kind={loot} size={30} />, word];
  }
  if (move.kind === "shoot" || move.kind === "punch") {
    const who = nameOf(view, move.bandit);
    return [<Mug key="mug" who={who} size={32} />, who];
  }
  if (!isJourney(move)) return [null, move.text];
  const car = carOf(move.spot);
  const from = move.kind === "marshal"
    ? view.marshal
    : carOf(view.bandits[view.pile[view.resolving!].bandit!].spot!);
  const name = car === 0 ? "Engine" : car === view.train.length - 1 ? "Caboose" : `Car ${car}`;
  return [<Icon key="way" name={car < from ? "left" : "right"} size={24} />, name];
}

/** The same choices that are lit on the train, where some may be out of the picture. */
function Choices({ view, actions }: Props) {
  return (
    <div class="ce-choices">
      {actions.filter(({ kind }) => kind !== "pass").map((move) => {
        const [picture, word] = choiceFace(view, move);
        return (
          <ActionButton key={move.id} worded class="ce-choice day" action={move}>
            {picture}
            {word}
          </ActionButton>
        );
      })}
    </div>
  );
}

function Spotlight(props: Props & { index: number }) {
  const { view, actions, events, index } = props;
  const { card, bandit, player } = view.pile[index];
  if (!card) return <p class="ce-aside">{view.players[player].name}: a card face down.</p>;
  const who = nameOf(view, bandit!);
  const since = events.slice(events.findLastIndex(({ kind }) => kind === "card" || kind === "play"));
  const cancelled = since.some(({ kind }) => kind === "cancel");
  return (
    <div key={index} class={classes("ce-spotlight", actions.length > 0 && "choosing")}>
      <div class="ce-turned">
        <ActionCard card={card} who={who} />
        {cancelled && <b class="ce-stamp">Cancelled</b>}
      </div>
      <div>
        <h2>
          {who}’s {CARD_TITLES[card]} <small>{index + 1} of {view.pile.length}</small>
        </h2>
        {actions.length ? <Choices {...props} /> : <p>{aboutCard(card, isAutoma(view, player)).text}</p>}
      </div>
    </div>
  );
}

function RoundEvent(props: Props) {
  const card = props.view.round.card!;
  return (
    <div class="ce-spotlight">
      <div class="ce-event-sign">
        <EventGlyph event={card.event} size={40} />
      </div>
      <div>
        <h2>{card.name}</h2>
        {props.actions.length ? <Choices {...props} /> : <p>{card.text}</p>}
      </div>
    </div>
  );
}

function Poster({ view, names, action, note }: { view: View; names: Name[]; action?: Move; note: string }) {
  const powers = names.flatMap((name) => view.powers[name] ? [`${name}: ${view.powers[name].text}`] : []);
  return (
    <ActionButton
      worded
      class="ce-poster day"
      style={paints(names[0])}
      action={action}
      explain={{ title: names.join(" & "), text: powers.join(" "), rule: "CE-80" }}
    >
      <span>{names.map((name) => <Actor key={name} who={name} size={72} />)}</span>
      <b>{names.join(" & ")}</b>
      {note ? <em>{note}</em> : powers.map((power) => <small key={power}>{power}</small>)}
    </ActionButton>
  );
}

/** The team game's opening: a pair for each player, then who boards where. */
function Posters({ view, actions, seat, seats }: Props) {
  if (view.phase === "boarding" && seat !== null) {
    const chosen = view.you?.caboose ?? null;
    return (
      <div class="ce-posters">
        {view.bandits.map(({ name, player }, number) =>
          player === seat && (
            <Poster
              key={name}
              view={view}
              names={[name!]}
              action={actions.find((move) => move.kind === "board" && move.bandit === number)}
              note={chosen === null ? "" : chosen === number ? "Boards the caboose" : "Boards one car ahead"}
            />
          )
        )}
      </div>
    );
  }
  return (
    <div class="ce-posters">
      {view.pairs.map((names, pair) => {
        const owner = view.bandits.find(({ name }) => name === names[0])?.player;
        const note = owner === undefined ? "" : owner === seat ? "Yours" : `Taken by ${seats[owner].name}`;
        return (
          <Poster
            key={pair}
            view={view}
            names={names}
            action={actions.find((move) => move.kind === "pair" && move.pair === pair)}
            note={note}
          />
        );
      })}
    </div>
  );
}

function Finale({ view, result }: Props) {
  const best = result?.lines.toSorted((one, other) => other.total - one.total);
  return (
    <ol class="ce-finale" aria-label="The takings">
      {best?.map(({ name, seat, total }) => (
        <li key={name}>
          <Mug who={view.bandits.find(({ player }) => view.players[player].seat === seat)!.name!} size={44} />
          <b>{money(total)}</b>
          <span class="sr-only">{name}</span>
        </li>
      ))}
    </ol>
  );
}

function content(props: Props, width: number) {
  const { view, event } = props;
  const { phase, you, pile, resolving } = view;
  if (phase === "pairing" || phase === "boarding") return <Posters {...props} />;
  if (phase === "over") return <Finale {...props} />;
  if (WITH_HAND.includes(phase)) {
    if (you) return <Hand {...props} own={you} width={width} />;
    return pile.length
      ? <Spotlight {...props} index={pile.length - 1} />
      : <p class="ce-aside">The bandits are scheming.</p>;
  }
  if (event?.kind === "stealin") {
    return <p class="ce-aside">The plans are laid. Now see what comes of them.</p>;
  }
  return resolving !== null && pile[resolving]
    ? <Spotlight {...props} index={resolving} />
    : <RoundEvent {...props} />;
}

export function Tray(props: Props) {
  const [ref, { width }] = useSize();
  return <div ref={ref} class="ce-tray">{width > 0 && content(props, width)}</div>;
}
