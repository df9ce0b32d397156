/** A control for each kind of field but an effect. None has limits: the game's reader has those. */
import { useState } from "preact/hooks";
import { capital } from "../app/Notice.tsx";
import { classes } from "../ui/classes.ts";
import { Button, IconButton } from "../ui/fields.tsx";
import { entriesOf, listOf } from "./drafts.ts";
import type { Blank } from "./schema.ts";
import type { Work } from "./work.ts";

export interface Filling {
  value: unknown;
  /** With `undefined`, the key is left out of the pack. */
  onChange(value: unknown): void;
  marks: { "aria-label": string };
}

interface Props extends Filling {
  blank: Blank;
  work: Work;
  /** The value without its default. */
  typed: unknown;
}

export const textOf = (value: unknown) =>
  typeof value === "object" && value !== null ? JSON.stringify(value) : `${value ?? ""}`;

/** What is no plain number stays as typed, for the reader to refuse. */
function Digits({ typed, blank, onChange, marks }: Props) {
  return (
    <input
      {...marks}
      class="ws-digits"
      inputMode="numeric"
      value={textOf(typed)}
      placeholder={textOf(blank.default)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: { value } }) =>
        onChange(/^\d{1,9}$/.test(value) ? Number(value) : value || undefined)}
    />
  );
}

function Count(props: Props) {
  const { value, onChange, blank: { label } } = props, count = Number(value) || 0;
  return (
    <span class="ws-count">
      <IconButton
        icon="minus"
        class=""
        label={`${label}: less`}
        onClick={() => onChange(Math.max(0, count - 1))}
      />
      <Digits {...props} />
      <IconButton icon="plus" class="" label={`${label}: more`} onClick={() => onChange(count + 1)} />
    </span>
  );
}

function Select({ blank: { choices = {}, source }, work, value, onChange, marks }: Props) {
  const named = source ? entriesOf(work.pack.draft, source[0]).map((entry) => textOf(entry[source[1]])) : [];
  const options = new Map([
    ...Object.entries(choices),
    ...named.filter(Boolean).map((name) => [name, name] as const),
  ]);
  const chosen = textOf(value);
  return (
    <select
      {...marks}
      value={chosen}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {!options.has(chosen) && <option value={chosen}>{chosen || "Choose…"}</option>}
      {[...options].map(([word, text]) => <option key={word} value={word}>{text}</option>)}
    </select>
  );
}

function Marks({ blank: { choices = {} }, value, onChange, marks }: Props) {
  const set = listOf(value).map(textOf);
  const toggle = (word: string) => {
    const changed = set.includes(word) ? set.filter((other) => other !== word) : [...set, word];
    onChange(changed.length ? changed : undefined);
  };
  return (
    <div class="ws-chips" role="group" aria-label={marks["aria-label"]}>
      {[...new Set([...Object.keys(choices), ...set])].map((word) => (
        <button
          key={word}
          type="button"
          aria-pressed={set.includes(word)}
          onClick={() => toggle(word)}
        >
          {choices[word] ?? word}
        </button>
      ))}
    </div>
  );
}

function Pictures(props: Props) {
  const { blank: { choices = {} }, work: { drawing }, value, onChange } = props;
  const [open, setOpen] = useState(false);
  if (!drawing) return <Select {...props} />;
  const choose = (name?: string) => {
    onChange(name);
    setOpen(false);
  };
  if (!open) {
    return (
      <Button onClick={() => setOpen(true)}>{value ? capital(textOf(value)) : "Choose a picture"}</Button>
    );
  }
  return (
    <div class="ws-pictures day" role="group" aria-label="Pictures">
      <button type="button" aria-pressed={!value} onClick={() => choose()}>Usual</button>
      {Object.keys(choices).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          aria-pressed={name === value}
          onClick={() => choose(name)}
        >
          <drawing.Picture name={name} />
        </button>
      ))}
    </div>
  );
}

function List({ blank, work, value, onChange, marks }: Props) {
  const items = listOf(value), item = blank.item!, name = marks["aria-label"];
  const Item = item.kind === "number" ? Digits : Control;
  const empty = item.kind === "list" ? [] : "";
  return (
    <div class={classes("ws-list", item.kind === "list" && "ws-rows")} role="group" aria-label={name}>
      {items.map((each, at) => (
        <Item
          key={at}
          blank={item}
          work={work}
          value={each}
          typed={each}
          marks={{ "aria-label": `${name} ${at + 1}` }}
          onChange={(changed) => onChange(items.with(at, changed ?? empty))}
        />
      ))}
      <span class="ws-ends">
        <IconButton
          icon="minus"
          label={`${name}: remove the last`}
          disabled={!items.length}
          onClick={() => onChange(items.slice(0, -1))}
        />
        <IconButton
          icon="plus"
          label={`${name}: add one`}
          onClick={() => onChange([...items, items.at(-1) ?? empty])}
        />
      </span>
    </div>
  );
}

export function Control(props: Props) {
  const { blank: { kind }, value, onChange, marks } = props;
  const Special =
    { number: Count, choice: Select, marks: Marks, picture: Pictures, list: List }[kind as string];
  if (Special) return <Special {...props} />;
  if (kind === "flag") {
    return (
      <label class="field">
        <input
          {...marks}
          type="checkbox"
          role="switch"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      </label>
    );
  }
  const typing = { ...marks, value: textOf(value), autocomplete: "off" };
  return kind === "prose"
    ? <textarea {...typing} rows={2} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    : <input {...typing} onInput={({ currentTarget }) => onChange(currentTarget.value)} />;
}
