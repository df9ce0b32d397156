import type { Report } from "../api/schema.ts";
import { percent } from "../table/Advice.tsx";

const [WIDTH, HEIGHT] = [340, 160];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, WIDTH - 10, 12, HEIGHT - 20];

/** A seat's winning chances through a game, with its mistakes numbered. */
export function Chart({ report: { chart, mistakes }, moves }: { report: Report; moves: number }) {
  const x = (move: number) => LEFT + (RIGHT - LEFT) * move / Math.max(moves, 1);
  const top = [0.2, 0.5].find((top) => chart.every(({ chance }) => chance <= top)) ?? 1;
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * chance / top;
  const curve = chart.map(({ move, chance }) => `${x(move)} ${y(chance)}`).join("L");
  const onCurve = (move: number) => {
    const from = chart.findLast((point) => point.move <= move) ?? chart[0];
    const to = chart.find((point) => point.move > move) ?? from;
    return from.chance + (to.chance - from.chance) * (move - from.move) / (to.move - from.move || 1);
  };
  const chances = chart.slice(0, -1).map(({ chance }) => chance);
  const [first, least, most] = [chances[0], Math.min(...chances), Math.max(...chances)].map(percent);
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`The chance of winning began at ${first}, and ranged from ${least} to ${most}.`}
    >
      {[0, top / 2, top].map((chance) => (
        <g key={chance}>
          <path class="grid" d={`M${LEFT} ${y(chance)}H${RIGHT}`} />
          <text x={LEFT - 5} y={y(chance) + 4} text-anchor="end">{Math.round(100 * chance)}%</text>
        </g>
      ))}
      <text x={LEFT} y={HEIGHT - 4}>Start</text>
      <text x={RIGHT} y={HEIGHT - 4} text-anchor="end">End</text>
      <path class="area" d={`M${curve}V${BOTTOM}H${x(chart[0].move)}z`} />
      <path class="curve" d={`M${curve}`} />
      {mistakes.map(({ move }, rank) => (
        <g key={move} class="slip" transform={`translate(${x(move)} ${y(onCurve(move))})`}>
          <circle r={9} />
          <text y={4} text-anchor="middle">{rank + 1}</text>
        </g>
      )).reverse()}
    </svg>
  );
}
