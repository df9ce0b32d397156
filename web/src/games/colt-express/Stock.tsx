import { DRIVERS, ENGINE_AXLES, Locomotive, RAIL, Wagon, WAGON_AXLES, Wheel } from "./art/stock.tsx";
import { carWidth, type Track } from "./track.ts";

const PUFFS = [0, 1, 2, 3, 4, 5, 6];
const COUPLING = 254;

/** The cars, their turning wheels and the smoke. Whatever moves is an element of its own, so nothing is redrawn. */
export function Stock({ track: { scale, tiers, corners, width, height } }: { track: Track }) {
  const px = (units: number) => `${units * scale}px`;
  const axles = corners.flatMap((corner, car) =>
    (car ? WAGON_AXLES : ENGINE_AXLES).map(({ x, r }) => ({ x: corner.x + x, y: corner.y + RAIL - r, r }))
  );
  const [engine] = corners;
  return (
    <div class="ce-stock" aria-hidden="true">
      {tiers.slice(1).map(([car]) => {
        const [ahead, behind] = [corners[car - 1], corners[car]];
        return [
          <span key="trestle" class="ce-trestle" style={{ top: px(ahead.y + RAIL) }} />,
          <span
            key="out"
            class="ce-coupling"
            style={{ left: px(ahead.x + carWidth(car - 1)), top: px(ahead.y + COUPLING) }}
          />,
          <span
            key="in"
            class="ce-coupling"
            style={{ right: px(width - behind.x), top: px(behind.y + COUPLING) }}
          />,
        ];
      })}
      {PUFFS.map((puff) => (
        // Moving the svg itself would keep the main thread busy on every frame.
        <span key={puff} class="ce-puff" style={{ left: px(engine.x - 117), "--puff": puff }}>
          <svg viewBox="0 0 60 44">
            <path d="M13 40a12 12 0 0 1-2-23a14 14 0 0 1 25-8a12 12 0 0 1 16 13a10 10 0 0 1-8 18q-8 6-15 1q-8 4-16-1z" />
          </svg>
        </span>
      ))}
      <svg class="ce-cars" viewBox={`0 0 ${width} ${height}`} width={width * scale} height={height * scale}>
        {corners.map(({ x, y }, car) => (
          <g key={car} transform={`translate(${x} ${y})`}>
            {car ? <Wagon number={car} last={car === corners.length - 1} /> : <Locomotive />}
          </g>
        ))}
      </svg>
      {axles.map(({ x, y, r }, axle) => (
        <span
          key={axle}
          class="ce-wheel"
          style={{ left: px(x - r), top: px(y - r), width: px(2 * r), "--turn": r / 27 }}
        >
          <svg viewBox={`${-r} ${-r} ${2 * r} ${2 * r}`}>
            <Wheel r={r} />
          </svg>
        </span>
      ))}
      <span
        class="ce-rod"
        style={{ left: px(engine.x + DRIVERS[0].x - 4), width: px(DRIVERS[1].x - DRIVERS[0].x + 8) }}
      />
    </div>
  );
}
