/** All of a pack that is in none of its lists. */
import { Blanks } from "./Blanks.tsx";
import { put, tableAt, within } from "./drafts.ts";
import type { PackMistake } from "./schema.ts";
import type { Work } from "./work.ts";

export function Figures({ work, mistakes }: { work: Work; mistakes: PackMistake[] }) {
  const { pack: { draft }, layout: { groups, shelves } } = work;
  return (
    <>
      {groups.map(({ path, title, help, blanks }) => {
        const inner = groups.filter((other) =>
          other.path.length && `${other.path.slice(0, -1)}` === `${path}`
        );
        const theirs = [
          ...inner.map((other) => other.path.at(-1)!),
          ...path.length ? [] : shelves.map(({ key }) => key),
        ];
        const table = Object.entries(tableAt(draft, path)).filter(([key]) => !theirs.includes(key));
        const own = within(mistakes, ...path).filter((mistake) => !theirs.includes(`${mistake.path[0]}`));
        return (blanks.length > 0 || own.length > 0) && (
          <section key={title} class="ws-group panel stack" aria-label={title}>
            <h2>{title}</h2>
            {help && <p class="small muted">{help}</p>}
            <Blanks
              work={work}
              blanks={blanks}
              table={Object.fromEntries(table)}
              mistakes={own}
              onFill={(key, value) =>
                work.change(put(draft, [...path, key], value))}
            />
          </section>
        );
      })}
    </>
  );
}
