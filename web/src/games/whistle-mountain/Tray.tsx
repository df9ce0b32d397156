/** The reader's pieces, and a button for each choice that is not made on the grid. */
import type { ComponentChildren } from "preact";
import { ActionButton, classes, type Explanation, Icon, ScrollRow } from "../../kit.ts";
import { aboutBarracks, aboutShip, aboutTile, aboutWhirlpool, whyNot } from "./about.tsx";
import { Glyph, type GlyphName, Signs } from "./art/glyphs.tsx";
import { Airship, Loose, Worker } from "./art/pieces.tsx";
import { liveryOf, SHIPS } from "./cast.ts";
import { capital, costing, forgeText, GOODS, tallied } from "./lore.ts";
import { Price, TileArt, TileFace } from "./Tile.tsx";
import type { Goods } from "./schema.ts";
import type { Move, Props } from "./types.ts";

type Own = Props & { side: number };

function Option({ word, price, class: name, children, ...button }: {
  action: Move | undefined;
  word?: string;
  price?: Goods;
  explain?: Explanation;
  whyNot?: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <ActionButton {...button} worded class={classes("wm-option day", name)}>
      <span class="wm-option-art">{children}</span>
      {(word || price !== undefined) && (
        <b>{word} {price !== undefined && <Price price={price} size={15} />}</b>
      )}
    </ActionButton>
  );
}

export const tileMoves = (actions: Move[]) => actions.filter((move) => move.kind === "tile");
const picking = ({ actions }: Props, label: string) => tileMoves(actions).find(({ tile }) => tile === label);
const offered = ({ actions }: Props, wanted: Move["kind"]) => actions.find(({ kind }) => kind === wanted);

/** The two main actions: Collect with an airship, or Forge. */
function Main(props: Own) {
  const { view, side } = props;
  return (
    <>
      {SHIPS.map((name, ship) => {
        const length = view.tiles[name].shape!.length;
        const out = Object.keys(view.ships[side][ship]).length > 0;
        return (
          <Option
            key={name}
            action={picking(props, name)}
            class={classes("ship", out && "out")}
            word={name}
            explain={aboutShip(view, side, ship)}
            whyNot={whyNot(props, `pick ${name}`)}
          >
            <Loose width={length} cell={Math.min(36, (38 + 9 * length) / length)}>
              <Airship livery={liveryOf(view, side)} length={length} />
            </Loose>
            {out && <em>out</em>}
          </Option>
        );
      })}
      <Option
        action={offered(props, "forge")}
        class="forge"
        word="Forge"
        explain={{ title: "Forge", text: forgeText(view), rule: "WM-48" }}
        whyNot={whyNot(props, "forge")}
      >
        <Glyph name="forge" size={36} />
      </Option>
    </>
  );
}

/** What a turn is made of. Once the main action is spent, the cards and awards have the tray. */
function Turn(props: Own) {
  const { view, side, seat, prompt } = props;
  const bonuses = tallied([...side === seat ? view.hand : [], ...view.sides[side].awards]);
  const ask = offered(props, "ask");
  return (
    <>
      {!(prompt && view.step!.acted) && <Main {...props} />}
      {bonuses.map(([label, count]) => (
        <ActionButton
          key={label}
          action={picking(props, label)}
          class="wm-held"
          worded
          explain={aboutTile(view, label)}
          whyNot={whyNot(props, `${view.tiles[label].kind}s`)}
        >
          <TileFace tile={view.tiles[label]} count={count} />
        </ActionButton>
      ))}
      {ask && (
        <ActionButton action={ask} class="wm-ties" worded>
          <Icon name="sliders" size={16} />Ask me about ties
        </ActionButton>
      )}
    </>
  );
}

function Supply(props: Own) {
  const { view, side } = props;
  return (
    <>
      {tallied(view.sides[side].supply).map(([label, count]) => {
        const move = picking(props, label);
        return (
          <Option
            key={label}
            action={move}
            class="tile"
            price={view.step!.kind === "forge" ? move?.price : undefined}
            explain={aboutTile(view, label)}
            whyNot={whyNot(props, `pick ${label}`)}
          >
            <TileArt tile={view.tiles[label]} size={46} wide={60} />
            {count > 1 && <i class="wm-count">×{count}</i>}
          </Option>
        );
      })}
    </>
  );
}

function Hands(props: Own) {
  const { view, actions, side } = props;
  const forging = view.step!.kind === "forge";
  const { barracks, whirlpool } = view.crews[side];
  const worker = (owner: number) => (
    <Loose cell={34}>
      <Worker livery={liveryOf(view, owner)} />
    </Loose>
  );
  return (
    <>
      {(forging ? barracks.length > 0 : offered(props, "barracks")) && (
        <Option
          action={offered(props, "barracks")}
          word="Barracks"
          price={forging ? view.board.move : undefined}
          explain={aboutBarracks(view)}
          whyNot={whyNot(props, "barracks")}
        >
          {worker(side)}
        </Option>
      )}
      {forging && whirlpool > 0 && (
        <Option
          action={offered(props, "whirlpool")}
          word="Rescue"
          price={view.board.rescue}
          explain={aboutWhirlpool(view)}
          whyNot={whyNot(props, "whirlpool")}
        >
          <Glyph name="rescue" size={34} />
        </Option>
      )}
      {actions.map((move) =>
        move.kind === "worker" && (
          <Option key={move.id} action={move} word={`On ${move.cell}`} price={move.price || undefined}>
            {worker(view.crews.findIndex(({ scaffolds }) =>
              scaffolds.includes(move.cell)
            ))}
          </Option>
        )
      )}
    </>
  );
}

/** A resource, a number, a stack or a floor. */
function Plain({ move, view }: Props & { move: Move }) {
  if (move.kind === "good") {
    return (
      <Option action={move} word={capital(GOODS[move.good])}>
        <Glyph name={move.good as GlyphName} size={34} />
      </Option>
    );
  }
  if (move.kind === "count") {
    const { count, price } = move;
    const cards = view.board.docks[view.step!.dock!].action === "cards";
    return (
      <Option action={move} word={`${count} ${costing(price)}`}>
        <Signs signs={Array(count).fill([cards ? "card" : "scaffold"])} size={26} />
      </Option>
    );
  }
  if (move.kind === "stack") {
    const top = view.stacks[move.stack].top!;
    return (
      <Option action={move} class="tile" explain={aboutTile(view, top)}>
        <TileArt tile={view.tiles[top]} size={60} wide={72} />
      </Option>
    );
  }
  if (move.kind === "floor") {
    const { floor } = move;
    const [from, to] = view.board.floor_vp.slice(floor - 1);
    return (
      <Option action={move} word={`Floor ${floor} to ${floor + 1}`}>
        <Signs signs={[["vp", `${from}`], ["to"], ["vp", `${to}`]]} size={28} />
      </Option>
    );
  }
  return null;
}

const BUILDING = ["forge", "build", "opening"];
/** Steps whose tiles are read in the panel that slides in. */
export const READ_IN_FULL = ["ability", "buy", "fire", "copy", "choose", "settle"];

export function Tray(props: Own) {
  const { view: { step }, prompt, actions, side } = props;
  const atRest = !prompt || !step || ["turn", "offer", ...READ_IN_FULL].includes(step.kind);
  return (
    <div class="wm-rack">
      <ScrollRow key={atRest || step.kind} class="wm-tray" label="Your pieces">
        {atRest ? <Turn {...props} /> : (
          <>
            {BUILDING.includes(step.kind) && step.side === side && <Supply {...props} />}
            <Hands {...props} />
            {actions.map((move) => <Plain key={move.id} {...props} move={move} />)}
          </>
        )}
      </ScrollRow>
    </div>
  );
}
