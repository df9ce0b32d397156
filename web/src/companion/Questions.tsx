/** A control for each kind of question. */
import type { ComponentChildren } from "preact";
import type { Offer, Question } from "../api/schema.ts";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { IconButton, Switch } from "../ui/fields.tsx";
import { Drawing } from "./pictures.tsx";

interface Props<T> {
  question: Question;
  value: T;
  onChange(value: T): void;
}

/** Whether the value can be sent. The companion checks it again, and says what else is wrong. */
export function isComplete({ kind, least = 0, most = 0 }: Question, value: unknown): boolean {
  const count = (value as unknown[]).length;
  return kind === "some" || kind === "sequence" ? least <= count && count <= most : true;
}

/** What was drafted, less any pick that a changed answer has since taken off offer. */
export function drafted({ kind, offers = [], value }: Question, draft: unknown): unknown {
  const offered = (id: unknown) => offers.some((offer) => offer.id === id);
  if (kind === "one") return offered(draft) ? draft : value;
  return offers.length > 0 && Array.isArray(draft) ? draft.filter(offered) : draft ?? value;
}

interface OfferProps {
  offer: Offer;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  onClick(event: MouseEvent): void;
}

/** A picture whose label is the button's own text, such as a card, says it already. */
export function OfferButton({ offer: { id, text, picture }, pressed, class: name, ...button }: OfferProps) {
  const bare = picture?.label === text;
  return (
    <button
      type="button"
      class={classes("btn co-offer", bare && "bare", name)}
      data-offer={id}
      aria-pressed={pressed}
      {...button}
    >
      <Drawing picture={picture} silent={!bare} />
      {!bare && <span>{text}</span>}
      {pressed && <Icon name="check" size={16} class="co-tick" />}
    </button>
  );
}

function Group(
  { question: { id, label, help }, children }: { question: Question; children: ComponentChildren },
) {
  return (
    <div class="co-group" role="group" aria-label={label} data-question={id}>
      <span class="field-caption">
        <b>{label}</b>
        {help && <small>{help}</small>}
      </span>
      {children}
    </div>
  );
}

/** The typed text is kept as it is, so that a number can be cleared or begun with a minus. */
function Count({ question, value, onChange }: Props<number | string>) {
  const { label, least = 0, most = 0 } = question;
  const now = Number(value) || 0;
  const step = (by: number) => onChange(Math.max(least, Math.min(most, Math.round(now) + by)));
  return (
    <Group question={question}>
      <span class="stepper">
        <IconButton
          icon="minus"
          class=""
          label={`${label}: less`}
          disabled={now <= least}
          onClick={() => step(-1)}
        />
        <input
          type="number"
          inputMode={least < 0 ? undefined : "numeric"}
          aria-label={label}
          min={least}
          max={most}
          value={value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <IconButton
          icon="plus"
          class=""
          label={`${label}: more`}
          disabled={now >= most}
          onClick={() => step(1)}
        />
      </span>
    </Group>
  );
}

function Toggle({ question: { id, label, help }, value, onChange }: Props<boolean>) {
  return (
    <div data-question={id}>
      <Switch label={label} help={help} value={value} onChange={onChange} />
    </div>
  );
}

function One({ question, value, onChange }: Props<string>) {
  return (
    <Group question={question}>
      <div class="co-offers">
        {question.offers?.map((offer) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            pressed={offer.id === value}
            onClick={() => onChange(offer.id)}
          />
        ))}
      </div>
    </Group>
  );
}

function Some({ question, value, onChange }: Props<string[]>) {
  // One pick too many drops the oldest.
  const toggle = (id: string) =>
    onChange(
      value.includes(id) ? value.filter((other) => other !== id) : [...value, id].slice(-question.most!),
    );
  return (
    <Group question={question}>
      <div class="co-offers">
        {question.offers?.map((offer) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            pressed={value.includes(offer.id)}
            onClick={() => toggle(offer.id)}
          />
        ))}
      </div>
    </Group>
  );
}

function Sequence({ question, value, onChange }: Props<string[]>) {
  const { offers = [], least = 0, most = 0 } = question;
  const spent = ({ id, copies = 1 }: Offer) => value.filter((other) => other === id).length >= copies;
  const gaps = Array.from({ length: Math.max(0, least - value.length) });
  return (
    <Group question={question}>
      <ol class="co-keyed" aria-label="So far" aria-live="polite">
        {value.map((id, place) => {
          const { text, picture } = offers.find((offer) => offer.id === id) ?? { text: id };
          return (
            <li key={place}>
              <button
                type="button"
                aria-label={`Remove ${text}`}
                onClick={() => onChange(value.toSpliced(place, 1))}
              >
                {picture ? <Drawing picture={picture} silent /> : text}
              </button>
            </li>
          );
        })}
        {gaps.map((_, place) => <li key={`gap ${place}`} class="co-gap" />)}
      </ol>
      <div class="co-offers">
        {offers.map((offer) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            disabled={value.length >= most || spent(offer)}
            onClick={() => onChange([...value, offer.id])}
          />
        ))}
      </div>
    </Group>
  );
}

function Lines({ question, value, onChange }: Props<string[]>) {
  return (
    <Group question={question}>
      <textarea
        aria-label={question.label}
        rows={Math.max(value.length + 1, 4)}
        spellcheck={false}
        value={value.join("\n")}
        onInput={(event) => onChange(event.currentTarget.value.split("\n"))}
      />
    </Group>
  );
}

const CONTROLS = { number: Count, switch: Toggle, one: One, some: Some, sequence: Sequence, lines: Lines };

export function Control(props: Props<unknown>) {
  const Kind = CONTROLS[props.question.kind] as (props: Props<unknown>) => preact.JSX.Element;
  return <Kind {...props} />;
}
