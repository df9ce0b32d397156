/** The gang's posters on a wall, by survival rating. */
import { classes, Explain } from "../../kit.ts";
import { Poster } from "./cards.tsx";
import { aboutRank } from "./lore.tsx";
import { fateOf, living } from "./reading.ts";
import type { View } from "./schema.ts";

export function Wall({ view }: { view: View }) {
  const ratings = [...new Set(view.box.bandits.map(({ rating }) => rating))].sort((a, b) => a - b);
  const next = living(view)[0]?.rating;
  return (
    <section class="rv-wall" aria-label={`The gang: ${view.alive.length} alive`}>
      {ratings.map((rating) => {
        const bandits = view.box.bandits.filter((bandit) => bandit.rating === rating);
        const alive = bandits.filter((bandit) => fateOf(view, bandit) === "alive");
        return (
          <Explain
            key={rating}
            class={classes("rv-rank", rating === next && "rv-next", rating < next && "rv-gone")}
            style={{ "--bandits": bandits.length }}
            {...aboutRank(view, bandits)}
          >
            <span class="sr-only">
              Survival rating {rating}: {alive.map(({ name }) => name).join(", ") || "nobody left"}
            </span>
            <span class="rv-posters" aria-hidden="true">
              {bandits.map((bandit) => <Poster key={bandit.id} view={view} bandit={bandit} />)}
            </span>
            <span class="rv-rank-tag" aria-hidden="true">
              {rating}
              {rating === next && <small>· hit next</small>}
            </span>
          </Explain>
        );
      })}
    </section>
  );
}
