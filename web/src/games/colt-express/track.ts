/** How the train lies in the picture, in the units of `art/stock.tsx`. On an upright phone it wraps like a line of text. */
import { CAB, GAP, NOSE, RAIL, WAGON } from "./art/stock.tsx";

export interface Point {
  x: number;
  y: number;
}

export interface Track {
  /** Pixels to a unit. */
  scale: number;
  /** The picture holds only a stretch of the train. */
  pans: boolean;
  /** The cars on each tier, from the top. */
  tiers: number[][];
  /** Each car's top left corner. */
  corners: Point[];
  width: number;
  height: number;
}

const MARGIN = 22;
/** From one tier's rails to the next: a car, and a bandit on its roof. */
const TIER = 272;
const LARGEST = 1.7, SMALLEST = 0.36;
/** One tier is easiest to read, so it stays while it is this large. */
const AMPLE = 0.58;
/** Under this, a stretch of the train in close-up is better than more tiers. */
const CRAMPED = 0.43;

export const carWidth = (car: number) => car ? WAGON : CAB;
const nose = (tier: number[]) => tier[0] ? 0 : NOSE;
const span = (cars: number[]) => cars.reduce((sum, car) => sum + carWidth(car) + GAP, 0);
const tierWidth = (tier: number[]) => nose(tier) + span(tier) - GAP + 2 * MARGIN;

/** The locomotive is the longest, so its tier takes the cars that are left over. */
function split(cars: number, each: number): number[][] {
  const all = Array.from({ length: cars }, (_, car) => car);
  const ends = all.map((car) => car + 1).filter((end) => (cars - end) % each === 0);
  return ends.map((end) => all.slice(Math.max(0, end - each), end));
}

function laid(tiers: number[][], room: Room): Track {
  const width = Math.max(...tiers.map(tierWidth));
  const corners = tiers.flatMap((tier, level) =>
    tier.map((_, place) => ({
      x: (width - tierWidth(tier)) / 2 + MARGIN + nose(tier) + span(tier.slice(0, place)),
      y: level * TIER,
    }))
  );
  const scale = Math.min(room.width / width, room.height / (tiers.length * TIER), LARGEST);
  return { scale, pans: false, tiers, corners, width, height: RAIL + (tiers.length - 1) * TIER };
}

interface Room {
  width: number;
  height: number;
}

/** The height of the small train under a close-up, in pixels. */
const OVERVIEW_PX = 50;

/** The tiers are chosen for the `usual` height, so that they stay put when a tip or a button takes some of it. */
export function trackFor(cars: number, room: Room, usual: number, wraps: boolean): Track {
  const ways = Array.from(
    { length: wraps ? cars - 1 : 1 },
    (_, fewer) => laid(split(cars, cars - fewer), { ...room, height: usual }),
  );
  const [line] = ways;
  const best = room.width / line.width >= AMPLE
    ? line
    : ways.reduce((best, way) => way.scale > best.scale ? way : best);
  if (!wraps || best.scale >= CRAMPED) {
    const track = laid(best.tiers, room);
    return { ...track, scale: Math.max(track.scale, Math.min(SMALLEST, room.width / track.width)) };
  }
  return { ...line, pans: true, scale: Math.max(0.5, Math.min(0.74, (room.height - OVERVIEW_PX) / TIER)) };
}
