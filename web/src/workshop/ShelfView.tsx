/** One of a pack's lists: its cards as they are drawn, or else in rows. */
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Button } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { bench } from "./api.ts";
import { Problems, Wrong } from "./Blanks.tsx";
import { entriesOf, summaryOf, type Table, titleOf, within } from "./drafts.ts";
import { placeOf } from "./MistakesSheet.tsx";
import type { Shelf } from "./schema.ts";
import type { Work } from "./work.ts";

interface Props {
  work: Work;
  shelf: Shelf;
  /** An entry is being typed over it, so it need not be drawn again yet. */
  resting: boolean;
  onOpen(place: number): void;
}

export function ShelfView({ work, shelf, resting, onOpen }: Props) {
  const { pack, drawing, change } = work;
  const [faces] = useState(() => new WeakMap<Table, Table>());
  const [emptying, setEmptying] = useState(false);
  const entries = entriesOf(pack.draft, shelf.key), mistakes = within(work.mistakes, shelf.key);
  const drawn = drawing && shelf.blanks.some(({ kind }) => kind === "picture");
  useLoaded(async () => {
    if (!drawn || resting) return;
    (await bench.faces(pack, shelf.key)).faces.forEach((face, at) => faces.set(entries[at], face));
  }, [pack.draft[shelf.key], resting]);
  const copies = entries.reduce((sum, entry) => sum + (Number(entry.copies ?? 1) || 0), 0);
  const add = () => {
    change({ ...pack.draft, [shelf.key]: [...entries, { ...shelf.fresh }] });
    onOpen(entries.length);
  };
  return (
    <>
      <div class="ws-shelf-head">
        <p class="small muted">
          {entries.length} {copies === entries.length ? "in all." : `different, ${copies} in all.`}{" "}
          {shelf.help}
        </p>
        <Button icon="plus" onClick={add}>New {shelf.one}</Button>
      </div>
      <Problems mistakes={mistakes.filter(({ path }) => typeof path[0] !== "number")} />
      {work.limits.map(({ path, message }) => (
        <p key={`${path} ${message}`} class="note">
          Not for the full game. {placeOf(work, path)}: {message}.
        </p>
      ))}
      <ul class={drawn ? "ws-cards" : "ws-packs"}>
        {entries.map((entry, at) => {
          const face = faces.get(entry), title = titleOf(shelf, entry), wrong = within(mistakes, at).length;
          const badge = <Wrong count={wrong} />;
          return (
            <li key={at}>
              {drawn
                ? (
                  <button type="button" class="ws-card" onClick={() => onOpen(at)}>
                    <span class="sr-only">{title}:</span>
                    {face
                      ? <drawing.Face face={{ ...face, name: title }} shelf={shelf.key} place={at} />
                      : <span class="ws-undrawn">{title}</span>}
                    {Number(entry.copies) > 1 && <small>×{Number(entry.copies)}</small>}
                    {badge}
                  </button>
                )
                : (
                  <button type="button" class="ws-row panel" onClick={() => onOpen(at)}>
                    <span>
                      <b>{title}</b>
                      <small>{summaryOf(shelf, entry)}</small>
                    </span>
                    {badge}
                    <Icon name="next" />
                  </button>
                )}
            </li>
          );
        })}
      </ul>
      {entries.length > 1 && (
        <Button icon="trash" look="quiet" onClick={() => setEmptying(true)}>Remove them all</Button>
      )}
      {emptying && (
        <Confirm
          title={`Empty “${shelf.title}”?`}
          verb="Remove them"
          onYes={() => change({ ...pack.draft, [shelf.key]: [] })}
          onClose={() => setEmptying(false)}
        >
          All {entries.length} leave this pack, to make room for your own.
        </Confirm>
      )}
    </>
  );
}
