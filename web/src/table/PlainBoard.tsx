/** The board of a game that has none of its own: its view, set out as labelled facts. */
import { Token } from "../art/Token.tsx";
import { Desert } from "../art/Scenery.tsx";
import type { TokenKind } from "../art/Token.tsx";
import type { AnyBoard, AnyBoardProps, OpeningCard } from "../board.ts";

export function Facts({ value }: { value: unknown }) {
  if (Array.isArray(value)) {
    if (!value.length) return <span class="muted">none</span>;
    return (
      <ul class="facts-list">
        {value.map((item, place) => (
          <li key={place}>
            <Facts value={item} />
          </li>
        ))}
      </ul>
    );
  }
  if (value && typeof value === "object") {
    return (
      <dl class="facts">
        {Object.entries(value).map(([name, item]) => (
          <div key={name}>
            <dt>{name.replaceAll("_", " ")}</dt>
            <dd>
              <Facts value={item} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  return <span>{value === true ? "yes" : value === false ? "no" : String(value ?? "–")}</span>;
}

function Board({ view }: AnyBoardProps) {
  return (
    <div class="plain-board">
      <Facts value={view} />
    </div>
  );
}

function card(kind: TokenKind, title: string, text: string): OpeningCard {
  const Art = () => (
    <svg viewBox="0 0 160 120">
      <Desert width={160} height={120} />
      <Token kind={kind} x={48} y={36} size={64} />
    </svg>
  );
  return { title, text, Art };
}

export const plainBoard: AnyBoard = {
  Board,
  opening: [
    card("badge", "The table", "Everything that you may know is set out below."),
    card("revolver", "Your move", "The line at the bottom says what to do, with a button for each move."),
    card("horseshoe", "Ask why", "Each line of the log links to the rule behind it."),
  ],
};
