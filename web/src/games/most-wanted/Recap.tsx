/** The last showdown, which stays at hand until the next: its winner in a line, and every hand on a tap. */
import { useState } from "preact/hooks";
import { Icon, Sheet } from "../../kit.ts";
import { nameOf } from "./cast.tsx";
import { Showdown } from "./Showdown.tsx";
import { roundsOf, type Story, verdictsOf } from "./story.ts";
import type { Props } from "./types.ts";

export function Recap({ story, props }: { story: Story; props: Props }) {
  const [open, setOpen] = useState(false);
  const verdicts = verdictsOf(story);
  const [winner] = verdicts.at(-1)!.best;
  const past = { ...props, event: null, view: { ...props.view, action: null } };
  return (
    <>
      <button type="button" class="mw-recap" onClick={() => setOpen(true)}>
        <small>
          Last showdown <Icon name="search" size={12} />
        </small>
        <b>{winner === props.seat ? "You" : nameOf(winner, props)}: {roundsOf(winner, story)[0].name}</b>
      </button>
      {open && (
        <Sheet
          title={`Last showdown: ${story.deed.tile ?? "Opening duel"}`}
          onClose={() => setOpen(false)}
        >
          <p>{verdicts.map(({ text }) => text).join(" ")}</p>
          <div class="mw-felt night recalled">
            <Showdown story={story} props={past} />
          </div>
        </Sheet>
      )}
    </>
  );
}
