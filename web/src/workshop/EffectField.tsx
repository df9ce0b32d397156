/** An effect: typed, or put together by tapping what can come next. */
import { useState } from "preact/hooks";
import { sentence } from "../app/Notice.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { type Filling, textOf } from "./controls.tsx";
import type { Draft } from "./schema.ts";

const FIRST_OFFERS = 12;

interface Props extends Filling {
  line?: Draft;
  /** Whether `line` is about the text as it now stands. If not, its offers would undo the last keys. */
  current: boolean;
}

export function EffectField({ value, onChange, marks, line, current }: Props) {
  const [all, setAll] = useState(false);
  const text = textOf(value), offers = line?.next ?? [], mistake = line?.mistake;
  const shown = all || offers.length <= FIRST_OFFERS + 2 ? offers : offers.slice(0, FIRST_OFFERS);
  const take = (typed: string) => current && onChange(typed);
  return (
    <>
      <div class="ws-line">
        <textarea
          {...marks}
          rows={2}
          value={text}
          placeholder="Type, or tap the words below"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
        <IconButton
          icon="undo"
          class=""
          label="Take back the last word"
          disabled={!text}
          onClick={() => onChange(text.replace(/([:;]|[^\s:;]+)?\s*$/, ""))}
        />
      </div>
      {mistake && <p class="problem small">{sentence(mistake.message)}</p>}
      {mistake?.typed && (
        <Button icon="check" onClick={() => take(mistake.typed!)}>Use “{mistake.suggestion}”</Button>
      )}
      {line && !mistake && (
        <p class={line.sentence === null ? "small muted" : "small ws-said"}>
          {line.sentence ?? "Unfinished: choose what comes next."}
        </p>
      )}
      {text && offers[0]?.sort === "number" && <p class="small muted">{sentence(offers[0].hint)}</p>}
      <div class="ws-chips" role="group" aria-label="What can come next" aria-busy={!current}>
        {shown.map((offer) => (
          <button
            key={offer.typed}
            type="button"
            title={offer.hint}
            onClick={() => take(offer.typed)}
          >
            {offer.text === ";" ? "; and then" : offer.text}
          </button>
        ))}
        {shown !== offers && (
          <button type="button" class="ws-more" onClick={() => setAll(true)}>
            {offers.length - shown.length} more…
          </button>
        )}
      </div>
    </>
  );
}
