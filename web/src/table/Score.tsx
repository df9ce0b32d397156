import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon.tsx";
import { Desert } from "../art/Scenery.tsx";
import { Token } from "../art/Token.tsx";
import type { Result, ScoreLine } from "../board.ts";
import { classes } from "../ui/classes.ts";
import { Avatar, type Company, listOf, playerOf } from "./Avatar.tsx";

const figure = (points: number) => points.toLocaleString("en").replace("-", "−");

export function headline({ winners, resigned }: Result, { seat, seats }: Company): string {
  if (seat !== null && resigned?.includes(seat)) return "You resigned";
  if (seat !== null && winners.includes(seat)) return winners.length > 1 ? "You share the win!" : "You win!";
  if (!winners.length) return "Not this time";
  const names = listOf(winners.map((winner) => seats[winner].role || seats[winner].name));
  return `Victory for ${names}`;
}

/** The itemised final score, winners first. */
export function Score(
  { result, company, children }: { result: Result; company: Company; children: ComponentChildren },
) {
  const won = (line: ScoreLine) => line.seat !== null && result.winners.includes(line.seat);
  const lines = result.lines.toSorted((a, b) => Number(won(b)) - Number(won(a)) || b.total - a.total);
  return (
    <section class="score day" data-result aria-label="Final score">
      <header>
        <svg viewBox="0 0 480 110" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          <Desert width={480} height={110} horizon={104} sun={0.5} />
        </svg>
        <div class="score-winners">
          {result.winners.map((seat) => <Avatar key={seat} company={company} seat={seat} />)}
          {!result.winners.length && <Token kind="horseshoe" size={64} />}
        </div>
      </header>
      <h2>{headline(result, company)}</h2>
      <p>{result.text}</p>
      <ol>
        {lines.map((line) => (
          <li key={line.name} class={classes(won(line) && "won")}>
            {line.seat === null
              ? (
                <span class={classes("avatar", !company.board.automa && "blank")}>
                  {company.board.automa ?? <Icon name="hat" />}
                </span>
              )
              : <Avatar company={company} seat={line.seat} />}
            <div>
              <b>{line.name}</b> {line.seat !== null && (
                <span class="muted">
                  {line.seat === company.seat ? "you" : playerOf(company.seats[line.seat])}
                </span>
              )} {won(line) && <Icon name="trophy" size={15} label="Winner" />}
              <ul>
                {line.items.map(({ label, points }, place) => (
                  <li key={place}>
                    {label} <b>{figure(points)}</b>
                  </li>
                ))}
              </ul>
            </div>
            <strong>{figure(line.total)}</strong>
          </li>
        ))}
      </ol>
      <footer>{children}</footer>
    </section>
  );
}
