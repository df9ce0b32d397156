/** All that the canyon and the docks tell on a tap, as lists: for keyboards, and for what is drawn small. */
import { type Explanation, RuleLink } from "../../kit.ts";
import { aboutBarracks, aboutDock, aboutFloor, aboutTile, aboutWater, aboutWhirlpool } from "./about.tsx";
import { spanOf } from "./lore.ts";
import type { View } from "./schema.ts";

function Chapter({ name, entries }: { name: string; entries: Explanation[] }) {
  if (!entries.length) return null;
  return (
    <section class="wm-guide">
      <h3>{name}</h3>
      <ul>
        {entries.map(({ title, text, art, whyNot, rule = [] }, place) => (
          <li key={place}>
            {art}
            <p>
              <b>{title}.</b> {text} {whyNot && <em class="why-not">{whyNot}</em>}{" "}
              {[rule].flat().slice(0, 1).map((id) => <RuleLink key={id} id={id} />)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Guide({ view }: { view: View }) {
  const { board, machines, step } = view;
  return (
    <>
      <Chapter
        name="Machines"
        entries={machines.map(({ tile, cells }) => aboutTile(view, tile, `On ${spanOf(cells)}.`))}
      />
      <Chapter
        name="Docks, in clockwise order"
        entries={board.docks.map((_, dock) => aboutDock(view, dock, step?.refused[`dock ${dock + 1}`]))}
      />
      <Chapter
        name="Workers and water"
        entries={[aboutBarracks(view), aboutWhirlpool(view), aboutWater(view)]}
      />
      <Chapter name="The tower" entries={board.floor_vp.map((_, below) => aboutFloor(view, below + 1))} />
    </>
  );
}
