import { useState } from "preact/hooks";
import { api, type Playing } from "../api/calls.ts";
import type { Rule } from "../api/schema.ts";
import { classes } from "../ui/classes.ts";
import { askedRule } from "../ui/Explain.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useStore } from "../ui/store.ts";
import { Finder } from "./Finder.tsx";
import { catalog } from "./server.ts";

const NO_RULES: Rule[] = [];

interface Props extends Playing {
  /** The game being played. Without one the reader picks. */
  game?: string;
  /** The rule to show until the reader searches. */
  rule: string | null;
  onClose(): void;
}

function RulesSheet({ game: playing, rule, onClose, ...table }: Props) {
  const { games } = catalog.value;
  const [game, setGame] = useState(playing ?? games[0].id);
  const book = useLoaded(() => api.rules(game), [game]);
  const search = async (words: string) => (await api.rules(game, words, table)).rules;
  return (
    <Sheet title="Rules" class={classes("rules", rule && "one")} onClose={onClose}>
      {book.error && <p class="problem" role="alert">{book.error.message}</p>}
      <Finder book={book.value?.rules ?? NO_RULES} search={search} rule={rule}>
        {!playing && (
          <select
            aria-label="Game"
            value={game}
            onChange={(event) => setGame(event.currentTarget.value)}
          >
            {games.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
          </select>
        )}
      </Finder>
    </Sheet>
  );
}

export function searchRules(): void {
  askedRule.set("");
}

/** Shows the rules whenever a link or a search button asks for them. */
export function RulesLayer(table: Playing & { game?: string }) {
  const rule = useStore(askedRule);
  return rule === null
    ? null
    : <RulesSheet key={rule} {...table} rule={rule || null} onClose={() => askedRule.set(null)} />;
}
