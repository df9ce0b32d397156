/** Each side's plate, its resources, and all that it holds. */
import { classes, Explain, Icon, Portrait } from "../../kit.ts";
import { aboutGood } from "./about.tsx";
import { Glyph, type GlyphName } from "./art/glyphs.tsx";
import { Loose, Worker } from "./art/pieces.tsx";
import { isGang, liveryOf } from "./cast.ts";
import { LastRaid, Slots } from "./Hideout.tsx";
import { capital, counted, GOODS, signed } from "./lore.ts";
import { Shelf } from "./Markets.tsx";
import type { View } from "./schema.ts";
import type { Props } from "./types.ts";

export function Plates({ onOpen, ...props }: Props & { onOpen(side: number): void }) {
  const { view, seat, result } = props;
  return (
    <div class={classes("wm-plates", view.sides.length > 2 && "many")} role="group" aria-label="Scores">
      {view.sides.map(({ name, vp, total }, side) => {
        const livery = liveryOf(view, side);
        const onTurn = view.turn === side && !result;
        return (
          <button
            key={side}
            type="button"
            class={classes("wm-plate", onTurn && "on-turn")}
            style={{ "--own": livery.colour }}
            onClick={() => onOpen(side)}
          >
            <Portrait look={livery.look} size={36} />
            <Loose cell={26}>
              <Worker livery={livery} />
            </Loose>
            <b>
              <Icon name={livery.emblem} size={12} />{" "}
              {side === seat ? "You" : isGang(view, side) ? "Outlaws" : name}
            </b>
            <strong key={vp}>{signed(result ? total : vp)}</strong>
            <span class="sr-only">VP{onTurn && ", on turn"},</span>
            {result
              ? (
                <small>
                  <span>final score</span>
                </small>
              )
              : (
                <small>
                  <Icon name="right" size={10} />
                  <span>would end on</span>
                  {signed(total)}
                </small>
              )}
          </button>
        );
      })}
    </div>
  );
}

export function Stock({ view, side }: { view: View; side: number }) {
  const gang = isGang(view, side);
  return (
    <div class="wm-stock day" role="group" aria-label="Resources">
      {Object.entries(view.sides[side].stock).map(([letter, count]) => (
        <Explain
          key={letter}
          {...aboutGood(view, letter)}
          class={classes(!count && "none", !gang && count > view.board.storage && "over")}
          label={`${count} ${GOODS[letter]}`}
        >
          <Glyph name={letter as GlyphName} size={22} />
          <b key={count}>{count}</b>
        </Explain>
      ))}
    </div>
  );
}

export function Holdings({ side, ...props }: Props & { side: number }) {
  const { view, seat, result } = props;
  const { vp, total, ability, copied, upgrades, supply, awards, cards } = view.sides[side];
  const { loot_vp, award_vp } = view.board;
  const gang = isGang(view, side);
  const shelf = (title: string, labels: string[], none?: string) =>
    (labels.length > 0 || none) && (
      <section>
        <h3>{title}</h3>
        {labels.length ? <Shelf view={view} labels={labels} wordy={!gang} /> : <p class="muted">{none}</p>}
      </section>
    );
  return (
    <div class="wm-holdings">
      <p>
        <b>{vp} VP</b> {result ? "during play" : "so far"}. With the tower, the whirlpool and the rest,{" "}
        <b>{signed(total)}</b> {result ? "in the end" : "if the game ended now"}.
      </p>
      {gang && (
        <>
          <section>
            <h3>
              Next, by the die <small class="wm-left">{counted(view.outlaws!.deck, "card")} to come</small>
            </h3>
            <Slots {...props} />
          </section>
          <LastRaid {...props} />
        </>
      )}
      <section>
        <h3>{gang ? `Loot: ${loot_vp} VP for each kind` : "Resources"}</h3>
        <Stock view={view} side={side} />
      </section>
      {!gang && shelf("To build", supply, "Nothing. The docks sell scaffolds and machines.")}
      {shelf(
        gang ? "Upgrades" : "Ability and upgrades",
        [gang ? null : ability, copied, ...upgrades].filter((label) => label !== null),
      )}
      {shelf(gang ? `Awards: ${award_vp} VP each` : "Awards", awards)}
      {side === seat ? shelf("Cards", view.hand) : !gang && <p>{capital(counted(cards, "card"))} in hand.</p>}
    </div>
  );
}
