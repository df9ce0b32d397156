/** Where everything stands, in pixels. Seats run clockwise, so that the eye knows where the next card comes. */
export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** The middle of each seat, starting with the reader's. */
  places: Point[];
  card: number;
  plate: { width: number; height: number };
  badge: Point & { size: number };
  placard: { width: number; height: number };
  pot: Point;
  deck: Point;
}

const GAP = 8;
const TALL = 1.4;
const SMALLEST_BADGE = 84, STILL_BADGE = 62;
/** Sideways, a tip lies over the top of the board, where it must hide no card. */
const TIP = 40;

/** Round the table: x and y from -1 to 1, by the number of players. The badge comes last. */
const RINGS: Record<number, [number, number][]> = {
  3: [[0, 1], [-0.8, -0.5], [0.8, -0.5], [0, -0.85]],
  4: [[-0.62, 1], [-0.62, -1], [0.62, -1], [0.62, 1], [0, 0]],
  5: [[0, 1], [-0.85, 0.95], [-0.7, -1], [0.7, -1], [0.85, 0.95], [0, -0.75]],
  6: [[-0.52, 1], [-1.03, 0], [-0.52, -1], [0.52, -1], [1.03, 0], [0.52, 1], [0, 0]],
};

function ring(players: number, width: number, height: number): Layout {
  const plate = { width: Math.min(width / 5.4, 200), height: 48 };
  const card = Math.min((height / 2 - plate.height - 10 * GAP) / TALL, plate.width - 4 * GAP);
  const tall = card * TALL + plate.height + GAP;
  const across = Math.min(width / 2 - plate.width / 2 - 3 * GAP, 460);
  const down = Math.min(height / 2 - tall / 2 - 2 * GAP, tall * 0.7);
  const points = RINGS[players].map(([x, y]) => ({ x: width / 2 + x * across, y: height / 2 + y * down }));
  const badge = { ...points.pop()!, size: Math.min(width / 5.2, height / 3.2, 220) };
  const below = badge.y + badge.size / 2 + 34;
  const [pot, deck] = players % 2
    ? [-1, 1].map((side) => ({ x: badge.x + side * (badge.size / 2 + 12), y: below - 14 }))
    : [{ x: badge.x, y: below + 8 }, { x: badge.x, y: 2 * badge.y - below - 8 }];
  return {
    places: points,
    card,
    plate,
    badge,
    placard: { width: Math.min(width / 3.8, 320), height: 84 },
    pot,
    deck,
  };
}

/** Two rows with the badge under the thumb. */
function upright(players: number, width: number, height: number): Layout {
  const size = Math.min(Math.max(height * 0.25, 104), 170);
  const [top, bottom] = [Math.ceil(players / 2), Math.floor(players / 2)];
  const [cell, row] = [(width - GAP) / top, (height - size - 2 * GAP) / 2];
  const plate = { width: Math.min(cell - GAP, 156), height: 34 };
  const card = Math.min((row - plate.height - 1.5 * GAP) / TALL, cell - 2.5 * GAP);
  const at = (column: number, of: number, y: number) => ({
    x: width / 2 + (column - (of - 1) / 2) * cell,
    y: GAP + row * y,
  });
  const places = Array.from({ length: players }, (_, step) => {
    if (step >= 1 && step <= top) return at(step - 1, top, 0.5);
    return at((players - step) % players, bottom, 1.5);
  });
  const badge = { x: width / 2, y: height - size / 2 - GAP, size };
  const [pot, deck] = [-1, 1].map((side) => ({ x: badge.x + side * (width + size) / 4, y: badge.y }));
  const placard = { width: Math.min(width - 2 * GAP, 400), height: size - GAP };
  return { places, card, plate, badge, placard, pot, deck };
}

/** One row above the badge, for a phone on its side. A `still` board has no tips, and no race to win. */
function flat(players: number, width: number, height: number, still: boolean): Layout {
  const cell = (width - GAP) / players;
  const plate = { width: Math.min(cell - GAP, 156), height: 34 };
  const room = height - (still ? GAP : TIP) - plate.height - 2.5 * GAP;
  const card = Math.min((room - (still ? STILL_BADGE : SMALLEST_BADGE)) / TALL, cell - 2 * GAP);
  const size = Math.min(room - card * TALL, 130);
  const y = height - size - 1.5 * GAP - (card * TALL + plate.height) / 2;
  const places = Array.from(
    { length: players },
    (_, step) => ({ x: GAP / 2 + cell * (step + 0.5), y }),
  );
  const badge = { x: width / 2, y: height - size / 2 - GAP / 2, size };
  const [pot, deck] = [-1, 1].map((side) => ({ x: badge.x + side * width / 4, y: badge.y }));
  return {
    places,
    card,
    plate,
    badge,
    placard: { width: Math.min(width - 2 * GAP, 400), height: size },
    pot,
    deck,
  };
}

export function layOut(players: number, width: number, height: number, still: boolean): Layout {
  if (width >= 760 && height >= 480) return ring(players, width, height);
  return width > height * 1.25 ? flat(players, width, height, still) : upright(players, width, height);
}

export const centred = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });
