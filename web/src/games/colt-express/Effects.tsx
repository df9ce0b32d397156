/** Gunfire, flying loot and the like: what an event adds to the train while it is played. */
import type { ComponentChildren } from "preact";
import { Icon, Token } from "../../kit.ts";
import { LootToken } from "./art/glyphs.tsx";
import { FIGURE, heaps, MARSHAL, spotPoint, type Standing } from "./layout.ts";
import { money } from "./lore.ts";
import { doerOf, marshalFires, victimsOf } from "./staging.ts";
import type { Point, Track } from "./track.ts";
import type { Happening, LootKind, Props, View } from "./types.ts";

type EffectProps = Props & { event: Happening; track: Track; now: Standing[]; earlier: Standing[] };

const shifted = ({ x, y }: Point, right: number, up: number): Point => ({ x: x + right, y: y - up });

export function Effects({ view, before, event, track, now, earlier }: EffectProps) {
  const { scale } = track;
  const px = (units: number) => `${units * scale}px`;
  const find = (figure: number | undefined, among = now) => among.find((one) => one.figure === figure)!;
  const chest = (figure: number | undefined, among = now) => shifted(find(figure, among), 0, FIGURE * 0.44);
  const overhead = (figure: number | undefined) => shifted(find(figure), 0, FIGURE + 14);

  /** Something that plays the animation `name` at `from`, or on its way from there to `to`. */
  const effect = (name: string, from: Point, child: ComponentChildren, to = from) => (
    <span
      key={`${name}${from.x}${to.x}${to.y}`}
      class={`ce-effect ${name}`}
      style={{ left: px(from.x), top: px(from.y), "--dx": px(to.x - from.x), "--dy": px(to.y - from.y) }}
    >
      <span>{child}</span>
    </span>
  );
  const burst = (at: Point, size: number, name = "impact") =>
    effect(name, at, <Token kind="burst" size={size * scale} />);
  const word = (at: Point, text: string, name = "word") => effect(name, at, text);
  const gunfire = (from: Point, to: Point) => {
    const muzzle = shifted(
      from,
      Math.sign(to.x - from.x || 1) * Math.min(52, Math.abs(to.x - from.x) / 2 + 10),
      4,
    );
    const [dx, dy] = [to.x - muzzle.x, to.y - muzzle.y];
    const line = {
      left: px(muzzle.x),
      top: px(muzzle.y),
      width: px(Math.hypot(dx, dy)),
      rotate: `${Math.atan2(dy, dx)}rad`,
    };
    return [<span key="tracer" class="ce-tracer" style={line} />, burst(muzzle, 38, "flash"), burst(to, 46)];
  };
  const heap = (scene: View, spot: string, kind: LootKind) =>
    heaps(scene, [], track).find((one) => one.spot === spot && one.kind === kind) ?? spotPoint(spot, track);
  const token = (kind: LootKind) => <LootToken kind={kind} size={46 * scale} />;
  const gain = (bandit: number, loot: LootKind, purse?: number) => {
    const value = loot === "purse" ? purse : view.rules[loot];
    return word(overhead(bandit), value ? `+${money(value)}` : "+ $ ?", "word gain");
  };

  function draw(): ComponentChildren {
    const bandit = doerOf(event);
    switch (event.kind) {
      case "shot":
        return [gunfire(chest(bandit), chest(event.target)), word(overhead(event.target), "Bang!")];
      case "punch":
        return [
          victimsOf(event).map((victim) => burst(shifted(chest(victim), 0, 8), 58)),
          word(overhead(victimsOf(event)[0]), "Pow!"),
        ];
      case "flee":
      case "volley":
        if (!event.hit) return word(overhead(event.bandits[0]), "Click!");
        return [
          event.bandits.map((victim) => {
            const to = chest(victim);
            return gunfire(
              marshalFires(event, view.round.card?.event) ? chest(MARSHAL) : shifted(to, 70, 30),
              to,
            );
          }),
          word(overhead(event.bandits[0]), "Bang!"),
        ];
      case "rob":
        return [
          effect("toss", heap(before, find(bandit).spot, event.loot), token(event.loot), chest(bandit)),
          gain(event.bandit, event.loot, event.value),
        ];
      case "snatch":
        return [
          effect("toss", chest(event.target), token(event.loot), chest(bandit)),
          gain(event.bandit, event.loot, event.value),
        ];
      case "drop":
        return effect("toss", chest(bandit), token(event.loot), heap(view, find(bandit).spot, event.loot));
      case "ransom":
        return effect("fall", shifted(chest(bandit), 0, 200), token("purse"), chest(bandit));
      case "strongbox":
        return effect(
          "fall",
          shifted(spotPoint(event.to, track), 0, 260),
          token("strongbox"),
          spotPoint(event.to, track),
        );
      case "charm":
        return event.moves.map((move) => [
          effect(
            "toss",
            chest(bandit),
            <Icon name="heart" colour="#ff5c9a" size={30 * scale} />,
            chest(move.bandit, earlier),
          ),
          effect("impact", overhead(move.bandit), <Icon name="heart" colour="#ff5c9a" size={30 * scale} />),
        ]);
      case "cancel":
        return [
          [-60, 6, 60].map((dx) =>
            effect(
              "toss",
              chest(bandit),
              <Token kind="bullet" size={30 * scale} />,
              shifted(chest(bandit), dx, -50),
            )
          ),
          word(overhead(bandit), "Cancelled!"),
        ];
      case "nothing":
        return word(
          overhead(bandit),
          event.card === "fire" ? "Click!" : event.card === "punch" ? "Whiff!" : "Nothing!",
          "word dud",
        );
      case "event":
        return event.event === "swivel-arm" && <span class="ce-swivel" />;
      default:
        return null;
    }
  }
  return <div class="ce-effects" aria-hidden="true">{draw()}</div>;
}
