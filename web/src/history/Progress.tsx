/** The chart of how play has gone, against one line-up at a time. */
import { useState } from "preact/hooks";
import { Choice } from "../ui/fields.tsx";
import { Section } from "./Page.tsx";
import {
  FEWEST_FOR_TREND,
  figure,
  hasPoints,
  lineUps,
  type Played,
  scoreOf,
  trend,
  WINDOW,
  won,
} from "./tally.ts";
import { counted, lineUpText } from "./words.ts";

const MOST_SHOWN = 50;
const WIDTH = 300, HEIGHT = 130, LEFT = 46, EDGE = 9;

interface Measure {
  name: string;
  help: string;
  unit: string;
  /** Undefined for a game that has no such figure. */
  of(game: Played): number | undefined;
}

const MEASURES: Measure[] = [
  { name: "Score", help: "Your score.", unit: "", of: (game) => hasPoints(game) ? scoreOf(game) : undefined },
  { name: "Wins", help: "How often you won.", unit: "%", of: (game) => won(game) ? 100 : 0 },
  {
    name: "Given away",
    help:
      "How much of what hung on your choices you gave away, in the games that you reviewed. Lower is better.",
    unit: "%",
    of: ({ givenAway }) => givenAway === undefined ? undefined : Math.round(givenAway * 100),
  },
];

function Chart({ games, measure: { of, unit, help } }: { games: Played[]; measure: Measure }) {
  const values = games.map((game) => of(game)!), means = trend(values);
  const low = Math.min(0, ...values), high = Math.max(unit ? 100 : 1, ...values);
  const x = (at: number) =>
    LEFT + (WIDTH - LEFT - EDGE) * (at + 0.5) / Math.max(values.length, FEWEST_FOR_TREND);
  const y = (value: number) => HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * (value - low) / (high - low);
  const text = (value: number) => figure(Math.round(value)) + unit;
  const mean = values.reduce((a, b) => a + b) / values.length;
  const reading = means.length
    ? `The line is the mean of ${WINDOW} games in a row. Over all ${values.length}, it is ${text(mean)}.`
    : `${counted(values.length, "game")} so far. A trend needs ${FEWEST_FOR_TREND}.`;
  return (
    <figure class="ledger-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Oldest first: ${values.map(text).join("; ")}`}
      >
        {[low, high].map((value) => (
          <g key={value}>
            <line x1={LEFT} x2={WIDTH} y1={y(value)} y2={y(value)} />
            <text x={LEFT - 5} y={y(value) + 4}>{text(value)}</text>
          </g>
        ))}
        {games.map((game, at) => (
          <circle
            key={game.id}
            class={won(game) ? "won" : ""}
            cx={x(at)}
            cy={y(values[at])}
            r={games.length > 30 ? 2.4 : 3.5}
          />
        ))}
        {means.length > 0 && (
          <polyline points={means.map((value, at) => `${x(at + WINDOW - 1)},${y(value)}`).join(" ")} />
        )}
      </svg>
      <figcaption class="small">{help} Each dot is a game, filled if you won. {reading}</figcaption>
    </figure>
  );
}

export function Progress({ games, levels }: { games: Played[]; levels: string[] }) {
  const all = lineUps(games, levels).map(({ rivals, players, games }) => ({
    name: lineUpText(rivals, players),
    games,
  }));
  const [asked, setAsked] = useState({ lineUp: "", measure: "" });
  const lineUp = all.find(({ name }) => name === asked.lineUp) ??
    all.find((one) => one.games.includes(games.at(-1)!))!;
  const measured = ({ of }: Measure) =>
    lineUp.games.filter((game) => of(game) !== undefined).slice(-MOST_SHOWN);
  const measures = MEASURES.filter((measure) => measured(measure).length);
  const measure = measures.find(({ name }) => name === asked.measure) ?? measures[0];
  return (
    <Section title="How it has gone">
      <label class="field">
        <b>Against</b>
        <select
          value={lineUp.name}
          onChange={(event) => setAsked({ ...asked, lineUp: event.currentTarget.value })}
        >
          {all.map(({ name }) => <option key={name} value={name}>{name}</option>)}
        </select>
      </label>
      {measures.length > 1 && (
        <Choice
          label="Show"
          value={measure.name}
          choices={measures.map(({ name }) => [name, name])}
          onChange={(name) => setAsked({ ...asked, measure: name })}
        />
      )}
      <Chart games={measured(measure)} measure={measure} />
    </Section>
  );
}
