/** The rules finder: a search box over one game's rules. It knows no server. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rule } from "../api/schema.ts";
import { classes } from "../ui/classes.ts";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import "./finder.css";

const TYPING_MS = 180;
const LONGEST_QUESTION = 300;

const STANDINGS: Record<string, string> = {
  "printed": "Printed rule",
  "sourced": "From another source",
  "recalled": "Recalled, not checked",
  "ruling": "Our ruling",
  "stand-in": "Our stand-in",
};

interface Reading {
  book: Rule[];
  follow(id: string): void;
}

/** A line of light Markdown, with the rules that it cites as links. */
function Line({ text, book, follow }: Reading & { text: string }) {
  const parts = text.split(/(`[^`]+`|\*\*[^*`]+\*\*|\b[A-Z]+-\d+\b)/).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("`")) return <code key={place}>{part.slice(1, -1)}</code>;
    if (part.startsWith("**")) return <b key={place}>{part.slice(2, -2)}</b>;
    if (!book.some(({ id }) => id === part)) return part;
    return (
      <button
        key={place}
        type="button"
        class="rule-link"
        aria-label={`Read rule ${part}`}
        onClick={() => follow(part)}
      >
        {part}
      </button>
    );
  });
  return <>{parts}</>;
}

function Table({ text, ...reading }: Reading & { text: string }) {
  const [head, , ...rows] = text.split("\n").map((line) => line.split("|").slice(1, -1));
  return (
    <div class="rule-table" tabIndex={0}>
      <table>
        <thead>
          <tr>{head.map((cell, column) => <th key={column}>{cell}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {row.map((cell, column) => (
                <td key={column}>
                  <Line text={cell} {...reading} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Answer({ rule, ...reading }: Reading & { rule: Rule }) {
  return (
    <article class="rule">
      <h3>{rule.title || rule.section}</h3>
      {rule.text.split("\n\n").map((block) =>
        block.startsWith("|") ? <Table key={block} text={block} {...reading} /> : (
          <p key={block}>
            <Line text={block} {...reading} />
          </p>
        )
      )}
      {rule.why && (
        <p class="muted">
          Why: <Line text={rule.why} {...reading} />
        </p>
      )}
      <footer class="row">
        <span class={classes("chip", rule.standing)}>{STANDINGS[rule.standing] ?? rule.standing}</span>
        <b>{rule.id}</b>
        <span class="muted">{rule.section}</span>
      </footer>
    </article>
  );
}

function Contents(reading: Reading) {
  const sections = [...new Set(reading.book.map(({ section }) => section))];
  return (
    <>
      {sections.map((name) => (
        <details key={name} class="rule-section">
          <summary>{name}</summary>
          {reading.book.filter(({ section }) => section === name)
            .map((rule) => <Answer key={rule.id} rule={rule} {...reading} />)}
        </details>
      ))}
    </>
  );
}

interface Props {
  /** All of the game's rules. */
  book: Rule[];
  search(words: string): Promise<Rule[]>;
  /** The id of a rule to show until the reader searches. */
  rule?: string | null;
  /** What stands beside the search box. */
  children?: ComponentChildren;
}

export function Finder({ book, search, rule, children }: Props) {
  const [typed, setTyped] = useState("");
  // The links that the reader has followed, the last one last.
  const [trail, setTrail] = useState(rule ? [rule] : []);
  const box = useRef<HTMLDivElement>(null);
  const words = typed.trim();
  const found = useLoaded(async () => words ? await search(words) : undefined, [book, words], TYPING_MS);
  const opened = book.find(({ id }) => id === trail.at(-1));
  const answers = opened ? [opened] : words ? found.value : undefined;
  const reading = { book, follow: (id: string) => setTrail([...trail, id]) };
  useLayoutEffect(() => box.current?.parentElement?.scrollTo(0, 0), [opened, found.value]);
  return (
    <div ref={box} class="finder">
      <div class="row" role="search">
        {children}
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Ask in your own words"
          enterKeyHint="search"
          maxLength={LONGEST_QUESTION}
          autofocus={!rule}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setTrail([]);
          }}
        />
      </div>
      {found.error && <p class="problem" role="alert">{found.error.message}</p>}
      <p role="status">{answers?.length === 0 && "No rule matches. Try other words."}</p>
      {answers?.map((answer) => <Answer key={answer.id} rule={answer} {...reading} />)}
      {opened && (
        <Button onClick={() => setTrail(trail.slice(0, -1))}>
          {trail.length > 1 ? `Back to ${trail.at(-2)}` : words ? "Back to the answers" : "All the rules"}
        </Button>
      )}
      <div hidden={Boolean(answers)}>
        <Contents {...reading} />
      </div>
    </div>
  );
}
