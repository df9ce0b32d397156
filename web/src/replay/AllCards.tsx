import { Avatar, type Company, fullName } from "../table/Avatar.tsx";
import { Facts } from "../table/PlainBoard.tsx";
import type { Step } from "./frames.ts";

/** The parts of a seat's view that a spectator does not have. */
function beyond(own: Record<string, unknown>, open: Record<string, unknown>): object {
  const differs = ([key, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(open[key]);
  return Object.fromEntries(Object.entries(own).filter(differs));
}

/** Every seat's secrets at one step of a replay, and the whole position. */
export function AllCards({ step: { view, views, position }, company }: { step: Step; company: Company }) {
  const { Secrets } = company.board;
  return (
    <div class="stack all-cards">
      {views?.map((own, seat) => (
        <section key={seat}>
          <h3 class="row">
            <Avatar company={company} seat={seat} /> {fullName(company.seats[seat])}
          </h3>
          {Secrets ? <Secrets view={own} seat={seat} /> : <Facts value={beyond(own, view)} />}
        </section>
      ))}
      <details>
        <summary>The whole position, decks included</summary>
        <Facts value={position} />
      </details>
    </div>
  );
}
