/** How each figure acts out the event being played. */
import type { Stance } from "./art/Actor.tsx";
import { isAhead, MARSHAL, type Standing } from "./layout.ts";
import type { Happening } from "./types.ts";

export interface Part {
  stance: Stance;
  left: boolean;
  /** The animation, from `effects.css`. */
  motion?: "stride" | "leap" | "tumble" | "recoil" | "reel" | "lunge" | "stoop" | "shrug" | "swoon";
  /** How far a lunge goes. */
  reach?: number;
}

export function victimsOf(event: Happening): number[] {
  if (event.kind === "punch") return [...event.targets, ...(event.marshal ? [MARSHAL] : [])];
  if (event.kind === "shot" || event.kind === "snatch") return [event.target];
  return event.kind === "flee" || event.kind === "volley" ? event.bandits : [];
}

/** The bandit whom the event is about, if it is about one. */
export function doerOf(event: Happening): number | undefined {
  return "bandit" in event ? event.bandit : undefined;
}

/** The Marshal fires these; the passengers fire the Rebellion's. */
export function marshalFires(event: Happening, roundEvent: string | undefined): boolean {
  return event.kind === "flee" || (event.kind === "volley" && roundEvent !== "rebellion");
}

export function partOf(
  event: Happening,
  me: Standing,
  was: Standing,
  all: Standing[],
  roundEvent?: string,
): Part | null {
  const find = (figure: number | undefined) => all.find((other) => other.figure === figure) ?? me;
  const victims = victimsOf(event);
  const { kind } = event;
  if (me.spot !== was.spot) {
    const left = isAhead(me, was);
    if (kind === "knock") return { stance: "hit", left: !left, motion: "tumble" };
    if (kind === "flee") return { stance: "hit", left, motion: "leap" };
    if (me.spot[0] !== was.spot[0]) return { stance: "climb", left, motion: "leap" };
    return { stance: "walk", left, motion: kind === "charm" ? "swoon" : "stride" };
  }
  const spared = (event.kind === "flee" || event.kind === "volley") && !event.hit;
  if (victims.includes(me.figure) && !spared) {
    return { stance: "hit", left: isAhead(find(doerOf(event) ?? MARSHAL), me), motion: "reel" };
  }
  const reach = find(victims[0]).x - me.x;
  const left = isAhead(find(victims[0]), me);
  if (me.figure === MARSHAL && marshalFires(event, roundEvent)) {
    return { stance: "shoot", left, motion: "recoil" };
  }
  if (me.figure !== doerOf(event)) return null;
  switch (kind) {
    case "shot":
      return { stance: "shoot", left, motion: "recoil" };
    case "punch":
    case "snatch":
      return {
        stance: kind === "punch" ? "punch" : "grab",
        left,
        motion: "lunge",
        reach: reach - Math.sign(reach) * 34,
      };
    case "rob":
      return { stance: "grab", left, motion: "stoop" };
    case "drop":
    case "cancel":
      return { stance: "hit", left, motion: "reel" };
    case "charm":
      return { stance: "beckon", left };
    case "ransom":
      return { stance: "cheer", left };
    case "nothing":
      return { stance: "beckon", left, motion: "shrug" };
    default:
      return null;
  }
}
