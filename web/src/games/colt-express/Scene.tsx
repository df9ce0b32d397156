/** The picture: desert, train, round card and Belle's reasons. On a small screen it follows the action. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes, RuleLink, useReducedMotion, useSize } from "../../kit.ts";
import { Mug } from "./art/Actor.tsx";
import { Landscape, Tunnel } from "./Landscape.tsx";
import { MARSHAL, spotPoint } from "./layout.ts";
import { TURNS } from "./lore.ts";
import { Overview } from "./Overview.tsx";
import { banditsOf, turnKind } from "./reading.ts";
import { RoundCard } from "./RoundCard.tsx";
import { doerOf, victimsOf } from "./staging.ts";
import { type Track, trackFor } from "./track.ts";
import { isJourney, Train, traveller } from "./Train.tsx";
import type { Happening, Props, Shape, SpotName } from "./types.ts";

/** The spots to keep in sight, most important first. */
function focus(props: Props): SpotName[] {
  const { view, event, actions, seat } = props;
  const spotOf = (figure: number) => figure === MARSHAL ? `i${view.marshal}` : view.bandits[figure].spot;
  const resolving = view.resolving === null ? undefined : view.pile[view.resolving];
  const journey = actions.find(isJourney);
  const targets = actions.flatMap((move) => move.kind === "shoot" ? [move.bandit] : []);
  const robbery = actions.find((move) => move.kind === "rob");
  let spots: (SpotName | null | undefined)[];
  if (journey) spots = [spotOf(traveller(props, journey))];
  else if (!event && targets.length) spots = targets.map(spotOf);
  else if (!event && robbery) spots = [robbery.spot];
  else if (event && view.turn === null && event.kind !== "card") {
    const figures = [...victimsOf(event), doerOf(event)].filter((figure) => figure !== undefined);
    const moves = event.kind === "knock" || event.kind === "charm" ? event.moves : [];
    spots = [
      "to" in event ? event.to : null,
      ...figures.map(spotOf),
      "from" in event ? event.from : null,
      ...moves.flatMap(({ to, from }) => [to, from]),
    ];
  } else if (resolving) {
    spots = [spotOf(resolving.card === "marshal" ? MARSHAL : resolving.bandit ?? MARSHAL)];
  } else spots = banditsOf(view, seat ?? view.round.order[0]).map(spotOf);
  return spots.filter((spot) => typeof spot === "string");
}

function useCamera(spots: SpotName[], track: Track, width: number) {
  const { scale } = track;
  const ref = useRef<HTMLDivElement>(null);
  const placed = useRef(false);
  const still = useReducedMotion();
  const look = (x: number) => {
    const behavior = placed.current && !still ? "smooth" : "instant";
    ref.current?.scrollTo({ left: x - width / 2, behavior });
    placed.current = true;
  };
  useLayoutEffect(() => {
    if (!spots.length || !width) return;
    const xs = spots.map((spot) => spotPoint(spot, track).x * scale);
    const slack = width / 2 - 40 * scale;
    const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
    look(Math.max(xs[0] - slack, Math.min(xs[0] + slack, middle)));
  }, [spots.join(), track]);
  return [ref, look] as const;
}

function bannerOf({ view }: Props, event: Happening): [title: string, text: string] | null {
  const { card, number } = view.round;
  if (event.kind === "round") return [`Round ${number}`, card!.name];
  if (event.kind === "stealin") return ["Stealin’!", "The pile plays out, oldest card first"];
  if (event.kind === "event") return [`${card!.name}!`, card!.text];
  if (event.kind === "end") return ["End of the line", "Count the loot"];
  if (event.kind === "turn" && event.turn !== "standard") {
    return [TURNS[event.turn].title, TURNS[event.turn].text];
  }
  return null;
}

/** What Belle is doing and why. Where there is room, her last deed of the round stays up. */
function BellesReason({ event, events, roomy }: Props & { roomy: boolean }) {
  const last = events.findLast(({ why, kind }) => why || kind === "round");
  const deed = last === event || roomy ? last : undefined;
  if (!deed?.why) return null;
  return (
    <div key={events.lastIndexOf(deed)} class={classes("ce-reason day", deed !== event && "past")}>
      <Mug who="Belle" size={roomy ? 52 : 38} />
      <p>
        <b>{deed.text}</b> <i>{deed.why[0].toUpperCase() + deed.why.slice(1)}.</i> <RuleLink id={deed.rule} />
      </p>
    </div>
  );
}

/** Pixels of the picture's height that go to the round card and the ground. */
const SPARE_PX = { roomy: 100, snug: 44, flat: 6 };

function useTrack(cars: number, width: number, height: number, shape: Shape): Track {
  const tallest = useMemo(() => ({ height: 0 }), [width]);
  tallest.height = Math.max(tallest.height, height);
  const spare = SPARE_PX[shape];
  return useMemo(
    () => trackFor(cars, { width, height: height - spare }, tallest.height - spare, shape === "snug"),
    [cars, width, height, shape],
  );
}

export function Scene(props: Props & { shape: Shape }) {
  const { view, event, events, shape } = props;
  const roomy = shape === "roomy";
  const [ref, { width, height }] = useSize();
  const track = useTrack(view.train.length, width, height, shape);
  const { scale, pans } = track;
  const [rails, look] = useCamera(focus(props), track, width);
  const { number, card } = view.round;
  const lateness = (number - 1) / Math.max(1, view.rules.rounds - 1);
  const bridge = card?.name === "Bridge";
  const station = number === view.rules.rounds;
  const backdrop = useMemo(() => (
    <>
      <Landscape {...{ width, scale, lateness, bridge, station }} />
      <Tunnel width={width} scale={scale} />
    </>
  ), [width, scale, lateness, bridge, station]);
  const banner = event && bannerOf(props, event);
  return (
    <div
      ref={ref}
      class={classes(
        "ce-scene",
        turnKind(view),
        pans && "pans",
        track.tiers.length > 1 && "tiered",
        view.phase === "over" && "halted",
      )}
      style={{ "--u": `${scale}px`, "--stride": event ? undefined : "200ms" }}
    >
      {width > 0 && backdrop}
      {shape !== "flat" && <RoundCard view={view} roomy={roomy} />}
      <div ref={rails} class="ce-rails">{width > 0 && <Train {...props} track={track} />}</div>
      {pans && width > 0 && <Overview {...props} rails={rails} track={track} look={look} />}
      <BellesReason {...props} roomy={roomy} />
      {banner && (
        <p key={`banner ${events.length}`} class="ce-banner" aria-hidden="true">
          <b class="display">{banner[0]}</b>
          {banner[1]}
        </p>
      )}
    </div>
  );
}
