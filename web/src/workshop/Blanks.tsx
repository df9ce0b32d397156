/** The fields of one table of a pack, each with its mistakes. */
import { useId } from "preact/hooks";
import { sentence } from "../app/Notice.tsx";
import { classes } from "../ui/classes.ts";
import { Button } from "../ui/fields.tsx";
import { Control } from "./controls.tsx";
import { type Table, within } from "./drafts.ts";
import { EffectField } from "./EffectField.tsx";
import type { Blank, PackMistake, Proof } from "./schema.ts";
import type { Work } from "./work.ts";

export function Problems({ mistakes, id }: { mistakes: PackMistake[]; id?: string }) {
  if (!mistakes.length) return null;
  return (
    <ul id={id} class="problem small">
      {mistakes.map(({ path, message }) => {
        const steps = path.map((step) => typeof step === "number" ? `number ${step + 1}` : step).join(", ");
        return <li key={`${path} ${message}`}>{sentence(steps ? `${steps}: ${message}` : message)}</li>;
      })}
    </ul>
  );
}

/** How many mistakes are behind a tab or a card. */
export function Wrong({ count }: { count: number }) {
  return count
    ? (
      <span class="ws-wrong">
        {count}
        <span class="sr-only">to mend</span>
      </span>
    )
    : null;
}

interface Props {
  work: Work;
  blanks: Blank[];
  table: Table;
  mistakes: PackMistake[];
  /** What Python said of `entry`, which may be a few keys behind `table`. */
  proof?: (Proof & { entry: Table }) | null;
  onFill(key: string, value: unknown): void;
}

function Row({ blank, work, table, mistakes, proof, onFill }: Omit<Props, "blanks"> & { blank: Blank }) {
  const { key, kind, label, help } = blank, id = useId();
  const line = proof?.lines[key], value = table[key] ?? blank.default;
  // An effect's own field says what is wrong with its words, and sooner.
  const told = line?.sentence === null ? [] : mistakes;
  const field = {
    value,
    onChange: (value: unknown) => onFill(key, value),
    marks: { "aria-label": label, "aria-invalid": mistakes.length > 0, "aria-describedby": id },
  };
  return (
    <div class={classes("ws-blank", `ws-is-${kind}`, mistakes.length > 0 && "ws-faulty")}>
      <span class="field-caption">
        <b>{label}</b>
        {help && <small>{help}</small>}
      </span>
      {kind === "effect"
        ? <EffectField {...field} line={line} current={proof?.entry[key] === table[key]} />
        : <Control {...field} blank={blank} work={work} typed={table[key]} />}
      <Problems id={id} mistakes={told} />
    </div>
  );
}

export function Blanks({ blanks, mistakes, ...rest }: Props) {
  const keys = blanks.map(({ key }) => key);
  const strays = Object.keys(rest.table).filter((key) => !keys.includes(key));
  return (
    <>
      <Problems mistakes={mistakes.filter(({ path }) => !keys.includes(`${path[0]}`))} />
      {strays.map((key) => (
        <div key={key} class="ws-blank ws-is-flag ws-faulty">
          <span class="field-caption">
            <b>{key}</b>
            <small>{JSON.stringify(rest.table[key]).slice(0, 120)}</small>
          </span>
          <Button label={`Remove ${key}`} onClick={() => rest.onFill(key, undefined)}>Remove</Button>
        </div>
      ))}
      {blanks.map((blank) => (
        <Row key={blank.key} {...rest} blank={blank} mistakes={within(mistakes, blank.key)} />
      ))}
    </>
  );
}
