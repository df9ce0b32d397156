/** The docks in clockwise order, with the airships and blockers that are in them. */
import { ActionButton, classes } from "../../kit.ts";
import { aboutDock, whyNot } from "./about.tsx";
import type { Aim } from "./aiming.ts";
import { Glyph, type GlyphName } from "./art/glyphs.tsx";
import { Airship, Loose } from "./art/pieces.tsx";
import { BLOCKERS, type Livery, liveryOf, SHIPS } from "./cast.ts";
import { dockText } from "./lore.ts";
import { Price } from "./Tile.tsx";
import type { Dock, View } from "./schema.ts";
import type { Props } from "./types.ts";

const SIGNS: Record<Dock["action"], [GlyphName, string]> = {
  small: ["machine", "Small"],
  medium: ["machine", "Medium"],
  large: ["machine", "Large"],
  upgrade: ["upgrade", "Upgrade"],
  rescue: ["rescue", "Rescue"],
  cards: ["card", "Cards"],
  scaffolds: ["scaffold", "Scaffold"],
};

function guestOf(view: View, dock: number): { livery: Livery; ship: number; owner: string } | undefined {
  const blocker = view.outlaws?.blockers.indexOf(dock) ?? -1;
  if (blocker >= 0) return { livery: BLOCKERS, ship: blocker, owner: "a blocker" };
  for (const [side, ships] of view.ships.entries()) {
    const ship = ships.findIndex((place) => place.dock === dock);
    if (ship >= 0) return { livery: liveryOf(view, side), ship, owner: view.sides[side].name };
  }
}

/** As on the grid, a first tap shows what it would bring, and the next one confirms. */
function Berth({ number, aim, ...props }: Props & { number: number; aim: Aim | null }) {
  const { view, actions, event } = props;
  const dock = view.board.docks[number];
  const move = actions.filter((action) => action.kind === "dock").find(({ dock }) => dock === number);
  const guest = guestOf(view, number);
  const length = guest ? Math.min(guest.ship + 1, view.tiles[SHIPS[guest.ship]].shape!.length) : 0;
  const [glyph, word] = SIGNS[dock.action];
  const choosing = actions.some(({ kind }) => kind === "forge");
  const eyed = !!move && move === aim?.dock;
  return (
    <ActionButton
      action={move}
      worded
      onAct={aim && !eyed ? () => aim.chooseDock(move!) : undefined}
      class={classes(
        "wm-berth day",
        dock.action,
        guest && "taken",
        (eyed || (event && "dock" in event && event.dock === number)) && "busy",
      )}
      explain={aboutDock(view, number, view.step?.refused[`dock ${number + 1}`])}
      whyNot={choosing ? "Pick an airship first, then a vacant dock." : whyNot(props, `dock ${number + 1}`)}
      label={move
        ? `${move.text}. ${dockText(dock)}`
        : `${dock.name}${guest ? `, taken by ${guest.owner}` : ""}`}
    >
      <b>{word}</b>
      <span class="wm-berth-art">
        {guest
          ? (
            <Loose key={`${guest.owner} ${guest.ship}`} width={length} cell={Math.min(24, 40 / length)}>
              <Airship livery={guest.livery} length={length} />
            </Loose>
          )
          : <Glyph name={glyph} size={22} />}
      </span>
      {dock.action === "upgrade" && !dock.prices[0]
        ? <span class="wm-price">on tile</span>
        : <Price price={dock.prices[0]} size={13} />}
      {move?.robbed && <Glyph name="robbed" size={21} class="wm-risk" />}
    </ActionButton>
  );
}

export function Docks(props: Props & { aim: Aim | null }) {
  const { docks } = props.view.board;
  return (
    <div class="wm-docks" style={{ "--half": Math.ceil(docks.length / 2) }} role="group" aria-label="Docks">
      {docks.map(({ id }, number) => <Berth key={id} {...props} number={number} />)}
    </div>
  );
}
