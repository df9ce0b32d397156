/** One screen of a companion, drawn from its data. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CompanionAnswer, CompanionRequest, Instruction, Offer, Placing } from "../api/schema.ts";
import { Icon } from "../art/Icon.tsx";
import { Cover } from "../home/Cover.tsx";
import { classes } from "../ui/classes.ts";
import { RuleLink } from "../ui/Explain.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { Drawing } from "./pictures.tsx";
import { Control, drafted, isComplete, OfferButton } from "./Questions.tsx";
import type { Draft } from "./saves.ts";

interface StepProps {
  step: Instruction;
  /** Given in a checklist. */
  ticked?: boolean;
  onTick(): void;
}

function Step({ step: { text, why, rule }, ticked, onTick }: StepProps) {
  return (
    <li class={classes(ticked !== undefined && "ticks", ticked && "done")}>
      {ticked === undefined ? <b>{text}</b> : (
        <label>
          <input type="checkbox" checked={ticked} onChange={onTick} />
          <b>{text}</b>
        </label>
      )}
      <p>
        {why} <RuleLink id={rule} />
      </p>
    </li>
  );
}

function Placings({ placings }: { placings: Placing[] }) {
  return (
    <ol class="co-placings">
      {placings.map(({ name, total, details = [], pictures = [], wins }, place) => (
        <li key={place} class={classes("panel", wins && "wins")}>
          <div class="grow">
            <b>
              {wins && <Icon name="trophy" size={18} label="Wins" />} {name}
            </b>
            <ul>{details.map((detail) => <li key={detail}>{detail}</li>)}</ul>
          </div>
          <span class="co-hand">{pictures.map((picture, at) => <Drawing key={at} picture={picture} />)}</span>
          {total && <strong class="display">{total}</strong>}
        </li>
      ))}
    </ol>
  );
}

/** Scrolls to questions that are out of sight, so that none is answered unseen. True if there were any. */
function revealQuestions(page: HTMLElement): boolean {
  const last = [...page.querySelectorAll("[data-question]")].at(-1);
  if (!last || last.getBoundingClientRect().top < page.getBoundingClientRect().bottom - 24) return false;
  last.scrollIntoView({ block: "end", behavior: "smooth" });
  return true;
}

interface Props {
  game: string;
  answer: CompanionAnswer;
  draft: Draft;
  edit(change: Partial<Draft>): void;
  send(request: CompanionRequest): void;
  onNewGame(): void;
}

export function ScreenView({ game, answer, draft, edit, send, onNewGame }: Props) {
  const { step, title, checklist, main, caption } = answer.screen;
  const { instructions = [], pictures = [], placings = [], facts = [] } = answer.screen;
  const { questions = [], buttons = [], asides = [] } = answer.screen;
  const page = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // A screen reader reads on from the new heading.
    heading.current?.focus({ preventScroll: true });
    page.current?.scrollTo(0, 0);
  }, [answer.save]);

  const values = Object.fromEntries(
    questions.map((asked) => [asked.id, drafted(asked, draft.values[asked.id])]),
  );
  const complete = questions.every((question) => isComplete(question, values[question.id]));
  // A number that is left empty is 0.
  const typed = Object.fromEntries(
    Object.entries(values).map(([id, value]) => [id, value === "" ? 0 : value]),
  );
  const button = (offer: Offer, name?: string) => {
    const aside = asides.includes(offer);
    const press = (event: MouseEvent) => {
      // The second half of a double tap would answer a screen that nobody has read.
      if (event.detail > 1 || (!aside && revealQuestions(page.current!))) return;
      send({ do: "answer", press: offer.id, values: aside ? {} : typed });
    };
    return (
      <OfferButton key={offer.id} offer={offer} class={name} disabled={!aside && !complete} onClick={press} />
    );
  };
  const tick = (place: number) =>
    edit({
      ticks: draft.ticks.includes(place) ? draft.ticks.filter((at) => at !== place) : [...draft.ticks, place],
    });
  // Where a few words are the only way on, they stay under the thumb however long the page is.
  const docked = !main && Boolean(caption) && buttons.every(({ picture }) => !picture);
  const urgent = asides.filter(({ picture }) => picture).map((offer) => button(offer, "co-urgent"));
  const steps = (warnings: boolean) => {
    const shown = instructions.filter(({ warning = false }) => warning === warnings);
    return shown.length > 0 && (
      <ol class={classes("co-steps panel", warnings && "co-warnings")}>
        {shown.map((step, place) => (
          <Step
            key={place}
            step={step}
            ticked={checklist && !warnings ? draft.ticks.includes(place) : undefined}
            onTick={() => tick(place)}
          />
        ))}
      </ol>
    );
  };

  return (
    <>
      <main ref={page} class="co-main" data-step={step} tabIndex={-1}>
        <div class={classes("co-stage", !pictures.length && "empty")}>
          {facts.length > 0 && (
            <dl class="co-facts night">
              {facts.map(({ label, value }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          )}
          {pictures.length === 0 ? <Cover game={game} /> : (
            <div class="co-table">
              {pictures.map((picture, place) => (
                <Drawing key={`${place} ${picture.label}`} picture={picture} />
              ))}
            </div>
          )}
        </div>
        <div class="co-page" key={answer.save}>
          <h2 ref={heading} tabIndex={-1}>{title}</h2>
          {steps(true)}
          {placings.length > 0 && <Placings placings={placings} />}
          {steps(false)}
          {questions.map((question) => (
            <Control
              key={question.id}
              question={question}
              value={values[question.id]}
              onChange={(value) => edit({ values: { ...draft.values, [question.id]: value } })}
            />
          ))}
          {buttons.length > 0 && !docked && (
            <div class="co-group">
              {caption && <b>{caption}</b>}
              <div class="co-offers">{buttons.map((offer) => button(offer))}</div>
            </div>
          )}
          <div class="co-asides">
            {asides.filter(({ picture }) => !picture).map((offer) => button(offer))}
          </div>
        </div>
      </main>
      <footer class="co-dock">
        {answer.can_redo && answer.later > 1 && (
          <p class="co-later">
            Your later answers are kept.
            <Button
              disabled={Object.keys(draft.values).length > 0}
              onClick={() => send({ do: "redo-all" })}
            >
              Redo all
            </Button>
          </p>
        )}
        {!docked && urgent}
        {docked && (
          <div class="co-offers" role="group" aria-label={caption}>
            {buttons.map((offer) => button(offer, "primary"))}
          </div>
        )}
        <div class="co-turns">
          <IconButton
            icon="undo"
            class=""
            label="Undo"
            disabled={!answer.can_undo}
            onClick={() => send({ do: "undo" })}
          />
          {main && button(main, "primary")}
          {docked && urgent}
          {answer.is_over && <Button look="primary" onClick={onNewGame}>New game</Button>}
          <IconButton
            icon="undo"
            class="co-redo"
            label="Redo"
            disabled={!answer.can_redo}
            onClick={() => send({ do: "redo" })}
          />
        </div>
      </footer>
    </>
  );
}
