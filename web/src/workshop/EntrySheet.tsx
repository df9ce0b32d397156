/** The form for one card, under the card as it is drawn. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm.tsx";
import { Button, IconButton } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { bench } from "./api.ts";
import { Blanks } from "./Blanks.tsx";
import { counted, entriesOf, filled, shownBlanks, type Table, titleOf, within } from "./drafts.ts";
import type { Blank, Shelf } from "./schema.ts";
import type { Work } from "./work.ts";

const DRAW_AFTER_MS = 60;

interface Props {
  work: Work;
  shelf: Shelf;
  place: number;
  onPlace(place: number | null): void;
}

export function EntrySheet({ work, shelf, place, onPlace }: Props) {
  const { pack, drawing } = work;
  const entries = entriesOf(pack.draft, shelf.key), entry = entries[place];
  const mistakes = within(work.mistakes, shelf.key, place), title = titleOf(shelf, entry);
  const [removing, setRemoving] = useState(false);
  const aside = useMemo(() => new Map<Blank, unknown>(), [place]);
  const form = useRef<HTMLDivElement>(null);
  const proved = shelf.blanks.some(({ kind }) => kind === "effect");
  const { value } = useLoaded(
    async () => proved ? { place, entry, ...await bench.proof(pack, shelf.key, entry) } : null,
    [place, pack.draft],
    DRAW_AFTER_MS,
  );
  const proof = value?.place === place ? value : null;
  useLayoutEffect(() => {
    const wrong = form.current!.querySelector(".ws-faulty");
    form.current!.parentElement!.scrollTo(0, 0);
    requestAnimationFrame(() => wrong?.scrollIntoView({ block: "center" }));
  }, [place]);

  const arrange = (list: Table[], to: number | null) => {
    work.change({ ...pack.draft, [shelf.key]: list });
    onPlace(to);
  };
  const insert = (added: Table) => arrange(entries.toSpliced(place + 1, 0, added), place + 1);
  const move = (to: number) => arrange(entries.with(place, entries[to]).with(to, entry), to);
  const copy = () => {
    const { id: _id, ...rest } = entry;
    insert(entry.name ? { ...rest, name: `${entry.name} 2` } : rest);
  };
  const whole = Object.values(proof?.lines ?? {}).every(({ sentence }) => sentence !== null);
  const last = place === entries.length - 1;

  return (
    <Sheet title={title} class="ws-entry" onClose={() => onPlace(null)}>
      {proved && (
        <div class="ws-preview">
          <div class="ws-card" aria-hidden="true">
            {drawing && proof?.face && (
              <drawing.Face face={{ ...proof.face, name: title }} shelf={shelf.key} place={place} />
            )}
          </div>
          <div tabIndex={0}>
            <p role="status">{proof && `${proof.face?.text || (whole ? "It has no effect." : "…")}`}</p>
            {mistakes.length > 0 && (
              <p class="problem small">{counted(mistakes.length, "mistake")}, marked below</p>
            )}
          </div>
        </div>
      )}
      <div ref={form} class="stack">
        <Blanks
          key={place}
          work={work}
          blanks={shownBlanks(shelf.blanks, entry)}
          table={entry}
          mistakes={mistakes}
          proof={proof}
          onFill={(key, value) =>
            arrange(entries.with(place, filled(shelf.blanks, entry, key, value, aside)), place)}
        />
        <div class="ws-tools">
          <Button icon="cards" onClick={copy}>Copy</Button>
          <Button icon="trash" onClick={() => setRemoving(true)}>Remove</Button>
          <Button icon="up" disabled={!place} onClick={() => move(place - 1)}>Move up</Button>
          <Button icon="down" disabled={last} onClick={() => move(place + 1)}>Move down</Button>
        </div>
        <div class="sheet-foot">
          <IconButton
            icon="previous"
            class=""
            label="Previous"
            disabled={!place}
            onClick={() => onPlace(place - 1)}
          />
          <IconButton icon="next" class="" label="Next" disabled={last} onClick={() => onPlace(place + 1)} />
          <Button icon="plus" label={`Another ${shelf.one}`} onClick={() => insert({ ...shelf.fresh })}>
            Another
          </Button>
          <Button look="primary" onClick={() => onPlace(null)}>Done</Button>
        </div>
      </div>
      {removing && (
        <Confirm
          title={`Remove this ${shelf.one}?`}
          verb="Remove it"
          onYes={() => arrange(entries.toSpliced(place, 1), null)}
          onClose={() => setRemoving(false)}
        >
          “{title}” leaves the pack.
        </Confirm>
      )}
    </Sheet>
  );
}
