import {
  type Axle,
  DRIVERS,
  ENGINE_AXLES,
  Locomotive,
  RAIL,
  Wagon,
  WAGON_AXLES,
  Wheel,
} from "./art/stock.tsx";
import { carLeft, trainLength } from "./layout.ts";

const PUFFS = [0, 1, 2, 3, 4, 5, 6];

/** The cars, their turning wheels and the smoke. Whatever moves is an element of its own, so nothing is redrawn. */
export function Stock({ cars, scale }: { cars: number; scale: number }) {
  const px = (units: number) => `${units * scale}px`;
  const numbers = Array.from({ length: cars }, (_, car) => car);
  const axles: Axle[] = numbers.flatMap((car) =>
    (car ? WAGON_AXLES : ENGINE_AXLES).map(({ x, r }) => ({ x: carLeft(car) + x, r }))
  );
  const length = trainLength(cars);
  return (
    <div class="ce-stock" aria-hidden="true">
      {PUFFS.map((puff) => (
        // Moving the svg itself would keep the main thread busy on every frame.
        <span key={puff} class="ce-puff" style={{ left: px(carLeft(0) - 117), "--puff": puff }}>
          <svg viewBox="0 0 60 44">
            <path d="M13 40a12 12 0 0 1-2-23a14 14 0 0 1 25-8a12 12 0 0 1 16 13a10 10 0 0 1-8 18q-8 6-15 1q-8 4-16-1z" />
          </svg>
        </span>
      ))}
      <svg class="ce-cars" viewBox={`0 0 ${length} ${RAIL}`} width={length * scale} height={RAIL * scale}>
        {numbers.map((car) => (
          <g key={car} transform={`translate(${carLeft(car)})`}>
            {car ? <Wagon number={car} last={car === cars - 1} /> : <Locomotive />}
          </g>
        ))}
      </svg>
      {axles.map(({ x, r }) => (
        <span key={x} class="ce-wheel" style={{ left: px(x - r), width: px(2 * r), "--turn": r / 27 }}>
          <svg viewBox={`${-r} ${-r} ${2 * r} ${2 * r}`}>
            <Wheel r={r} />
          </svg>
        </span>
      ))}
      <span
        class="ce-rod"
        style={{ left: px(carLeft(0) + DRIVERS[0].x - 4), width: px(DRIVERS[1].x - DRIVERS[0].x + 8) }}
      />
    </div>
  );
}
