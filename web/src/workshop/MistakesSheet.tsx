/** All of a pack's mistakes, each of which leads to its field. */
import { sentence } from "../app/Notice.tsx";
import { Icon } from "../art/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { counted, entriesOf, type Path, titleOf } from "./drafts.ts";
import type { Work } from "./work.ts";

/** A path in the form's own words. */
export function placeOf({ pack, layout: { shelves, groups } }: Work, path: Path): string {
  const shelf = shelves.find(({ key }) => key === path[0]);
  const group = groups.findLast((group) => group.path.every((step, at) => step === path[at]))!;
  const entry = shelf && entriesOf(pack.draft, shelf.key)[Number(path[1])];
  const blank = (shelf ?? group).blanks.find(({ key }) => key === path[shelf ? 2 : group.path.length]);
  return [(shelf ?? group).title, entry && titleOf(shelf, entry), blank?.label].filter(Boolean).join(" › ");
}

export function MistakesSheet(
  { work, onVisit, onClose }: { work: Work; onVisit(path: Path): void; onClose(): void },
) {
  return (
    <Sheet title={counted(work.mistakes.length, "mistake")} onClose={onClose}>
      <ul class="stack">
        {work.mistakes.map(({ path, message }) => (
          <li key={`${path} ${message}`}>
            <button type="button" class="ws-row panel" onClick={() => onVisit(path)}>
              <span>
                <b>{placeOf(work, path)}</b>
                <small>{sentence(message)}</small>
              </span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
