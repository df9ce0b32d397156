/** The card table, on which each action plays out. */
import { ActionButton, classes, Explain, Figure, Token } from "../../kit.ts";
import { counted, Face, lookOf, nameOf } from "./cast.tsx";
import { PlayingCard, rankOf } from "./PlayingCard.tsx";
import { Scene } from "./scenes.tsx";
import { Backs, Entry, Faces, Hands, Showdown } from "./Showdown.tsx";
import { duelling, lastShowdown, ofKind, type Story, storyOf } from "./story.ts";
import { about, Points } from "./Tiles.tsx";
import type { View } from "./schema.ts";
import type { Move, Props, Tile } from "./types.ts";

const OPENING_DUEL: Tile = { name: "Opening duel", kind: "duel", cards: 1, points: null };

/** Choosing whom to fight, and with how many cards. */
function Aim({ story: { deed }, props }: { story: Story; props: Props }) {
  const { view, actions } = props;
  const targets = deed.entrants.filter((seat) => seat !== view.actor);
  const sizes = ofKind(actions, "size");
  return (
    <div class="mw-aim">
      <div class="mw-standoff">
        <Figure look={lookOf(view.actor, view)} pose="shoot" />
        <span>
          {targets.map((seat) => <Figure key={seat} look={lookOf(seat, view)} facing="left" />)}
          {!targets.length && (actions.length
            ? `Tap a rival above.${duelling(view) ? " Beat them, and score their bail." : ""}`
            : "Who will it be?")}
        </span>
      </div>
      {sizes.length > 0 && (
        <div class="mw-sizes">
          {sizes.map((move) => (
            <ActionButton
              key={move.id}
              action={move}
              look="plain"
              label={`${move.text}. You hold ${move.best}`}
            >
              <span>
                {move.cards.map((card, at) => <PlayingCard key={at} card={card} width={22} plain />)}
              </span>
              {move.text}
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}

/** A robbery that nobody has joined yet. */
function HoldUp({ tile, view }: { tile: Tile; view: View }) {
  return (
    <div class="mw-aim">
      <div class="mw-standoff">
        <Figure look={lookOf(view.actor, view)} pose="shoot" />
        <Scene class="mw-quarry" tile={tile} />
        {view.sheriff && <Figure look={lookOf(view.outlaws.length, view)} pose="shoot" facing="left" />}
      </div>
    </div>
  );
}

/** Unopposed, any cards win, so the gold button keeps the good ones. */
function ThrowIn(
  { best, worst, props: { actions, actMany } }: { best: Move; worst: string[]; props: Props },
) {
  const step = (moves: Move[], picked: number) =>
    moves.find((move) => move.kind === "pick" ? move.card === worst[picked] : move.kind === "confirm");
  function throwIn() {
    let picked = 0;
    actMany((moves) => picked > worst.length ? undefined : step(moves, picked++));
  }
  const words = `Throw in your worst: ${worst.map(rankOf).join(", ")}`;
  return (
    <div class="mw-throw-in">
      <ActionButton look="plain" action={best} />
      <ActionButton look="primary" action={step(actions, 0)} label={words} onAct={throwIn}>
        {words}
      </ActionButton>
    </div>
  );
}

/** Church, the Saloon and labor: one outlaw's cards. */
function Errand({ tile, story: { deed, events }, props }: { tile: Tile; story: Story; props: Props }) {
  const seat = deed.entrants[0];
  const shown = ofKind(events, "discard", "work", "expose").at(0);
  const drawn = ofKind(events, "draw").at(0);
  const bags = shown && shown.kind !== "discard" ? shown.bags : 0;
  const cards = shown?.cards ?? [];
  const backs = deed.size || (drawn?.count ?? 0);
  if (!cards.length && !backs) return <Scene class="mw-vista" tile={tile} />;
  const claim = shown?.kind === "expose" && (shown.honest ? "The truth!" : "A bluff!");
  const note = drawn
    ? `${cards.length ? "discarded these and " : ""}drew ${drawn.count}`
    : claim || (shown?.kind === "discard" ? "discards these" : shown ? "" : "“All one colour, honest.”");
  return (
    <>
      <Hands hands={1} cards={Math.max(cards.length || backs, 2)}>
        {(width) => (
          <Entry
            seat={seat}
            props={props}
            note={note}
            stamp={bags ? `+${counted(bags, "bag")}` : undefined}
            class={classes(bags > 0 && "best", props.event === shown && "turning")}
          >
            {cards.length ? <Faces cards={cards} width={width} class="latest" /> : <Backs count={backs} />}
          </Entry>
        )}
      </Hands>
      {shown?.kind === "expose" && shown.challengers.length > 0 && (
        <p class="mw-doubters">
          {shown.challengers.map((seat) => <Face key={seat} seat={seat} view={props.view} size={26} />)}
          {shown.honest ? "Wrong: a turn missed" : `Right: ${counted(bags, "bag")} each`}
        </p>
      )}
    </>
  );
}

export function Felt(props: Props) {
  const { view } = props;
  const recalled = !view.action && view.phase !== "over" && lastShowdown(props);
  const story = recalled || storyOf(props);
  const lone = ofKind(props.actions, "suggested").find(({ worst }) => worst);
  if (!story) {
    return (
      <div class="mw-felt night idle">
        <p class="mw-first display">{nameOf(view.actor, props)} rides first</p>
        <Scene class="mw-vista" tile={{ kind: "saloon" }} />
      </div>
    );
  }
  const { deed } = story;
  const tile = view.tiles.find(({ name }) => name === deed.tile) ?? OPENING_DUEL;
  const contest = ["robbery", "duel", "shootout"].includes(tile.kind);
  const explanation = deed.tile
    ? about(tile)
    : { title: tile.name, text: "Everyone plays one card, and the best goes first.", rule: "MW-8" };
  return (
    <div class={classes("mw-felt night", !view.action && "idle")}>
      <Explain key={tile.name} class="mw-banner" {...explanation}>
        <Scene tile={tile} />
        <span class="display">{tile.name}</span>
        <span class="mw-call">
          {!view.action
            ? recalled ? "last showdown" : "last action"
            : view.phase === "last-call"
            ? <b>Last call!</b>
            : view.phase === "call" && counted(deed.size, "card")}
        </span>
        {deed.stake > 0 &&
          (contest ? <Points count={deed.stake} /> : <Token kind="purse" value={deed.stake} size={32} />)}
      </Explain>
      {view.phase === "aim"
        ? <Aim story={story} props={props} />
        : view.phase === "call"
        ? <HoldUp tile={tile} view={view} />
        : lone
        ? <ThrowIn best={lone} worst={lone.worst!} props={props} />
        : contest
        ? <Showdown story={story} props={props} />
        : <Errand tile={tile} story={story} props={props} />}
    </div>
  );
}
