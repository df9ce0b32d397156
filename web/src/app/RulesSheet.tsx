import { useState } from "preact/hooks";
import { api } from "../api/http.ts";
import type { Rule } from "../api/schema.ts";
import { classes } from "../ui/classes.ts";
import { askedRule, RuleLink } from "../ui/Explain.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { catalog } from "./server.ts";

const TYPING_MS = 180;
const BEST = 12;

const STANDINGS: Record<string, string> = {
  "printed": "Printed rule",
  "sourced": "From another source",
  "recalled": "Recalled, not checked",
  "ruling": "Our ruling",
  "stand-in": "Our stand-in",
};

/** A rule's light Markdown, with the rules that it cites as links. */
function RuleText({ text, known }: { text: string; known: Rule[] }) {
  const parts = text.split(/(\*\*[^*]+\*\*|`[^`]+`|\b[A-Z]+-\d+\b)/).map((part, place) => {
    if (part.startsWith("**")) return <b key={place}>{part.slice(2, -2)}</b>;
    if (part.startsWith("`")) return <code key={place}>{part.slice(1, -1)}</code>;
    return place % 2 && known.some(({ id }) => id === part) ? <RuleLink key={place} id={part} /> : part;
  });
  return <p>{parts}</p>;
}

interface Props {
  /** The game being played. Without one the reader picks. */
  game?: string;
  /** The rule to show until the reader searches. */
  rule: string | null;
  onClose(): void;
}

function RulesSheet({ game: playing, rule, onClose }: Props) {
  const { games } = catalog.value;
  const [game, setGame] = useState(playing ?? games[0].id);
  const [search, setSearch] = useState({ words: "", beside: rule });
  // Following a link from one rule to another ends the search.
  const typed = search.beside === rule ? search.words : "";
  const words = typed.trim();
  const book = useLoaded(() => api.rules(game), [game]);
  const found = useLoaded(
    async () => words ? (await api.rules(game, words)).rules : undefined,
    [game, words],
    TYPING_MS,
  );
  const all = book.value?.rules ?? [];
  const rules = words ? found.value?.slice(0, BEST) : rule ? all.filter(({ id }) => id === rule) : all;
  const error = book.error ?? found.error;
  return (
    <Sheet title="Rules" class={classes("rules", rule && !words && "one")} onClose={onClose}>
      <div class="stack">
        <div class="row" role="search">
          {!playing && (
            <select
              aria-label="Game"
              value={game}
              onChange={(event) => setGame(event.currentTarget.value)}
            >
              {games.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
            </select>
          )}
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Ask in your own words"
            maxLength={200}
            autofocus={!rule}
            value={typed}
            onInput={(event) => setSearch({ words: event.currentTarget.value, beside: rule })}
          />
        </div>
        {error && <p class="problem" role="alert">{error.message}</p>}
        {words && rules?.length === 0 && <p role="status">No rule matches. Try other words.</p>}
        <div>
          {rules?.map(({ id, text, standing, section }) => (
            <article key={id} class="rule">
              <header class="row">
                <b>{id}</b>
                <span class={classes("chip", standing)}>{STANDINGS[standing] ?? standing}</span>
                <span class="muted">{section}</span>
              </header>
              <RuleText text={text} known={all} />
            </article>
          ))}
        </div>
      </div>
    </Sheet>
  );
}

export function searchRules(): void {
  askedRule.set("");
}

/** Shows the rules whenever a link or a search button asks for them. */
export function RulesLayer({ game }: { game?: string }) {
  const rule = useStore(askedRule);
  return rule === null
    ? null
    : <RulesSheet game={game} rule={rule || null} onClose={() => askedRule.set(null)} />;
}
