/** The train with all that is on it: figures, loot, and the places that can be tapped. */
import { useMemo } from "preact/hooks";
import { ActionButton, classes, Icon } from "../../kit.ts";
import { aboutBandit } from "./about.tsx";
import { Actor } from "./art/Actor.tsx";
import { CARD_ICONS, LootToken } from "./art/glyphs.tsx";
import { paints } from "./cast.ts";
import { Effects } from "./Effects.tsx";
import { aimedAt, carOf, FIGURE, heaps, MARSHAL, spotPoint, type Standing, standings } from "./layout.ts";
import * as lore from "./lore.ts";
import { nameOf } from "./reading.ts";
import { type Part, partOf } from "./staging.ts";
import { Stock } from "./Stock.tsx";
import { carWidth, type Track } from "./track.ts";
import type { Move, MoveOf, Props } from "./types.ts";

type Scaled = Props & { track: Track };

/** Under this scale a car has room for one token of each kind, and above it for three. */
const ROOM_FOR_HEAPS = 0.6;

function Figure({ me, part, ...props }: Scaled & { me: Standing; part: Part | null }) {
  const { view, actions, seat, track: { scale }, events, result } = props;
  const bandit = view.bandits[me.figure];
  const who = me.figure === MARSHAL ? "Marshal" : nameOf(view, me.figure);
  const target = aimedAt(actions, me.figure);
  const action = me.tappable ? target : undefined;
  const aiming = actions.map(({ kind }) => kind).find((kind) => kind === "shoot" || kind === "punch");
  const resolving = view.resolving === null ? undefined : view.pile[view.resolving];
  const card = resolving?.bandit === me.figure ? resolving.card : null;
  const mine = bandit?.player === seat;
  const won = result && bandit &&
    (result.winners.length ? result.winners.includes(bandit.player) : who === "Belle");
  const stance = part?.stance ??
    (won ? "cheer" : card && aiming ? aiming : "stand");
  return (
    <div
      class={classes(
        "ce-figure",
        me.spot[0] === "r" && "roof",
        part && "acting",
        target && "target",
        !!card && "up",
        view.victim === me.figure && "victim",
      )}
      style={{
        ...paints(who),
        translate: `${me.x * scale}px ${me.y * scale}px`,
        "--reach": `${(part?.reach ?? 0) * scale}px`,
      }}
    >
      <ActionButton
        class="ce-body"
        style={{
          width: `${Math.max(me.width * scale - 2, action ? 44 : 0)}px`,
          height: `${FIGURE * scale}px`,
        }}
        action={action}
        label={action?.text ?? `${who}, ${lore.spotName(view, me.spot)}`}
        explain={me.figure === MARSHAL ? lore.MARSHAL : aboutBandit(props, me.figure)}
        whyNot={target
          ? `It is crowded here: use the gold button for ${who}.`
          : aiming && !card
          ? `${who} is not a target for this card.`
          : undefined}
      >
        <span
          key={part ? events.length : 0}
          class={classes("ce-pose", part?.motion, !!won && "hooray", part?.left && "left")}
        >
          <Actor who={who} stance={stance} left={part?.left ?? me.figure !== MARSHAL} size={FIGURE * scale} />
        </span>
      </ActionButton>
      {(card || target || mine) && (
        <span class={classes("ce-tag", mine && "mine")} aria-hidden="true">
          {card && <Icon name={CARD_ICONS[card]} size={13} />}
          {target ? <Icon name="target" size={14} /> : mine && !view.rules.teams ? "You" : who}
        </span>
      )}
    </div>
  );
}

function LootHeaps({ view, actions, track }: Scaled) {
  const { scale } = track;
  const robbing = actions.some(({ kind }) => kind === "rob");
  const size = Math.max(20, 32 * scale);
  return (
    <>
      {heaps(view, actions, track).map(({ spot, kind, count, x, y }) => (
        <ActionButton
          key={spot + kind}
          class="ce-heap"
          style={{ left: `${x * scale}px`, top: `${y * scale}px` }}
          action={actions.find((move) => move.kind === "rob" && move.spot === spot && move.loot === kind)}
          explain={lore.aboutLoot(kind, count, view.rules)}
          label={`${robbing ? "Take from " : ""}${lore.counted(count, kind)} ${lore.spotName(view, spot)}`}
          whyNot={robbing ? "A bandit can only take loot from where they stand." : undefined}
        >
          {Array.from(
            { length: Math.min(count, scale < ROOM_FOR_HEAPS ? 1 : 3) },
            (_, token) => <LootToken key={token} kind={kind} size={size} />,
          )}
          {count > 1 && <b>{count}</b>}
        </ActionButton>
      ))}
    </>
  );
}

type Journey = MoveOf<"move" | "marshal" | "knock">;

export function isJourney(move: Move): move is Journey {
  return move.kind === "move" || move.kind === "marshal" || move.kind === "knock";
}

/** The figure that a journey would move. */
export function traveller({ view }: Props, { kind }: Journey): number {
  return kind === "marshal" ? MARSHAL : kind === "knock" ? view.victim! : view.pile[view.resolving!].bandit!;
}

function Destination({ move, from, track }: { move: Journey; from: Standing; track: Track }) {
  const { scale } = track;
  const { x, y } = spotPoint(move.spot, track);
  const width = (carWidth(carOf(move.spot)) - 12) * scale;
  return (
    <ActionButton
      class={classes("ce-destination", move.spot[0] === "r" && "roof")}
      action={move}
      style={{
        left: `${x * scale - width / 2}px`,
        top: `${(y - FIGURE) * scale}px`,
        width: `${width}px`,
        height: `${FIGURE * scale}px`,
      }}
    >
      <span>
        <Icon name={carOf(move.spot) < carOf(from.spot) ? "left" : "right"} size={22} />
      </span>
    </ActionButton>
  );
}

export function Train(props: Scaled) {
  const { view, before, actions, event, events, track } = props;
  const stock = useMemo(() => <Stock track={track} />, [track]);
  const now = standings(view, actions, track);
  const earlier = standings(before, [], track);
  return (
    <div
      class={classes("ce-train", event?.kind === "event" && event.event)}
      style={{ width: `${track.width * track.scale}px`, height: `${track.height * track.scale}px` }}
    >
      {stock}
      {now.map((me) => {
        const was = earlier.find(({ figure }) => figure === me.figure) ?? me;
        const part = event && partOf(event, me, was, now, view.round.card?.event);
        return <Figure key={me.figure} {...props} me={me} part={part} />;
      })}
      <LootHeaps {...props} />
      {actions.filter(isJourney).map((move) => (
        <Destination
          key={move.id}
          move={move}
          track={track}
          from={now.find(({ figure }) => figure === traveller(props, move))!}
        />
      ))}
      {event && <Effects key={events.length} {...props} event={event} now={now} earlier={earlier} />}
    </div>
  );
}
