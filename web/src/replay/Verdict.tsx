import type { Verdict } from "../api/schema.ts";

const GRADES: Record<Verdict["grade"], string> = {
  sharp: "Sharp",
  sound: "Sound",
  loose: "Loose",
  costly: "Costly",
};

const points = (chance: number) => Math.round(100 * chance);

/** What all of a seat's choices gave away, on a scale of four grades. */
export function VerdictCard(
  { verdict: { given_away, error, grade, cost }, live }: { verdict: Verdict; live: boolean },
) {
  const [lost, doubt] = [points(cost), points(2 * error)];
  return (
    <section class="verdict" aria-label="Verdict">
      <h3 class="display">{GRADES[grade]} play</h3>
      <div class="grades" aria-hidden="true">
        {Object.entries(GRADES).map(([id, word]) => <span key={id} data-given={id === grade}>{word}</span>)}
      </div>
      {live
        ? (
          <p>
            Leaving lost races aside, this seat gave away <b>{points(given_away)}%</b>{" "}
            of the points that it had at stake.
          </p>
        )
        : (
          <p>
            Luck aside, these choices gave away <b>{points(given_away)}%</b> of what hung on them
            {doubt > 0 && `, give or take ${doubt}`}. Together they cost {lost}{" "}
            {lost === 1 ? "point" : "points"} of winning chance.
          </p>
        )}
    </section>
  );
}
