/** The opening cards, and the tips of a first game. */
import { Die, INK, type OpeningCard, type Tip } from "../../kit.ts";
import { Glyph, Signs } from "./art/glyphs.tsx";
import { Airship, Machine, Worker } from "./art/pieces.tsx";
import { At, Girders, SHAPES, Vista } from "./art/Vista.tsx";
import { CREWS, GANG, isGang } from "./cast.ts";
import type { Tile, View } from "./schema.ts";
import type { Happening, Move, Props } from "./types.ts";

const PUMP: Tile = { kind: "machine", name: "Pump", size: "small", effect: "gain WW" };

function Collect() {
  return (
    <Vista width={160} height={120} columns={6} span={5}>
      <Girders shape={SHAPES.L} icons=".CIG" column={1} row={1} />
      <At column={2} row={2}>
        <Airship livery={CREWS[0]} length={2} />
      </At>
      <rect x="100" y="-113" width="64" height="30" rx="15" fill="#fff6dd" stroke={INK} />
      <Signs signs={[["C"], ["G"]]} x={108} y={-110} size={24} />
    </Vista>
  );
}

function Forge() {
  return (
    <Vista width={160} height={120} columns={6} span={6}>
      <Girders shape={SHAPES.T} icons="C..." column={0.5} row={1} />
      <Girders shape={SHAPES.S} icons=".I.H" column={2.5} row={2} />
      <g transform="rotate(-8 100 -100)">
        <At column={0.4} row={3.5}>
          <Machine tile={PUMP} width={2} height={2} />
        </At>
      </g>
      <Glyph name="build" x={110} y={-146} size={42} />
      <Glyph name="vp" mark="+6" x={160} y={-56} size={50} />
    </Vista>
  );
}

function Flood() {
  return (
    <Vista width={160} height={120} columns={6} span={6} level={0.8}>
      <Girders shape={SHAPES.L} icons="...." column={0.5} row={1} />
      <At column={0.5} row={3}>
        <Worker livery={CREWS[0]} />
      </At>
      <At column={2.6} row={1.35}>
        <Worker livery={CREWS[1]} />
      </At>
      <Glyph name="tower" x={120} y={-146} size={130} />
      <path
        d="M66-110q45-34 88 4m-3-14l3 14-15-2"
        fill="none"
        stroke={INK}
        stroke-width="4.5"
        stroke-linecap="round"
      />
    </Vista>
  );
}

function Extras() {
  return (
    <Vista width={160} height={120} columns={6} span={6}>
      <rect x="14" y="-132" width="212" height="122" rx="14" fill="#fff6dd" stroke={INK} />
      <Signs signs={[["W"], ["C"], ["I"], ["G"], ["H"]]} x={30} y={-124} size={36} />
      <Signs signs={[["card"], ["award"], ["upgrade"]]} x={36} y={-76} size={56} />
    </Vista>
  );
}

function Outlaws() {
  return (
    <Vista width={160} height={120} columns={6} span={5}>
      <Girders shape={SHAPES.T} icons="C.I." column={1} row={1} />
      <At column={2} row={2}>
        <Worker livery={GANG} />
      </At>
      <At column={3} row={2}>
        <Airship livery={GANG} length={2} />
      </At>
      <Die value={5} x={34} y={-112} size={36} />
      <Glyph name="robbed" x={166} y={-118} size={40} />
    </Vista>
  );
}

export const OPENING: OpeningCard[] = [
  {
    title: "Collect by airship",
    text:
      "Most points (VP) wins. On your turn, land an airship for the resources that it touches, or dock it to buy machines and scaffolds.",
    Art: Collect,
  },
  {
    title: "Or Forge, and build",
    text:
      "Forging brings your airships home. Build scaffolds, then machines on them, for VP, and move a worker onto a scaffold.",
    Art: Forge,
  },
  {
    title: "Beat the flood",
    text:
      "A machine built over a worker sends it up the tower, for VP. High machines raise the water, which sweeps workers into the whirlpool, where they cost VP.",
    Art: Flood,
  },
  {
    title: "Extras, and the end",
    text:
      "A whistle pays for any resource. Play one card and one award a turn; upgrades last. The game ends once the barracks are empty.",
    Art: Extras,
  },
  {
    title: "The Outlaws",
    text:
      "After your turn, a die picks one of their three cards. Their blue airships block docks. Land or dock beside them, and you are robbed.",
    Art: Outlaws,
    when: ({ outlaws }) => !!outlaws,
  },
];

const at = (kind: string) => ({ view, prompt }: Props) => !!prompt && view.step?.kind === kind;
const placing = (kind: Tile["kind"]) => (props: Props) =>
  at("place")(props) && props.view.tiles[props.view.step!.tile!].kind === kind &&
  !isGang(props.view, props.view.step!.side);
const offers = (wanted: Move["kind"]) => ({ actions }: Props) => actions.some(({ kind }) => kind === wanted);

/** The most pressing come first. */
export const TIPS: Tip<View, Move, Happening>[] = [
  {
    id: "ties",
    text: "When the Outlaws can’t decide, you pick for them. “Settle all ties” stops the asking.",
    rule: "OU-20",
    when: offers("trust"),
  },
  {
    id: "scaffold",
    text: "Tap a lit cell or drag the tile. Turn or mirror it, then confirm.",
    rule: "WM-50",
    when: placing("scaffold"),
  },
  {
    id: "land",
    text: "Tap a lit cell or dock to see what you would gain there, then confirm.",
    rule: "WM-44",
    when: placing("ship"),
  },
  {
    id: "machine",
    text: "Cover your own workers to send them up the tower. Higher rows pay more.",
    rule: "WM-55",
    when: placing("machine"),
  },
  {
    id: "post",
    text: "Stand where a machine will fit: it is the way up to the tower.",
    rule: "WM-55",
    when: offers("post"),
  },
  {
    id: "turn",
    text: "Start with an airship. Tap anything to learn what it is, or ? to read it all.",
    rule: "WM-28",
    when: offers("forge"),
  },
  {
    id: "forge",
    text: "Build scaffolds in a solid block, so that machines fit on top.",
    rule: "WM-48",
    when: at("forge"),
  },
  {
    id: "robbery",
    text: "The red mask warns of robbery: an Outlaw or a blocker is right beside that place.",
    rule: "OU-41",
    when: ({ actions }) =>
      actions.some((move) =>
        move.kind === "dock" ? move.robbed : "spots" in move && move.spots.some((spot) => spot.robbed)
      ),
  },
  {
    id: "outlaws",
    text: "After each of your turns the die picks one of the Outlaws’ three cards.",
    rule: "OU-15",
    when: ({ event }) => event?.kind === "roll",
  },
  {
    id: "bonus",
    text: "One card and one award a turn are free extras, before or after your action.",
    rule: "WM-29",
    when: (props) =>
      at("turn")(props) && props.view.hand.length + props.view.sides[props.seat!].awards.length > 0,
  },
  {
    id: "flood",
    text: "The water is rising! Get workers out of the lowest barracks and off low scaffolds.",
    rule: "WM-63",
    when: ({ view }) => view.level > 0,
  },
  {
    id: "spill",
    text: "Your stores are full. What is over the limit is lost when the turn ends.",
    rule: "WM-13",
    when: ({ view, seat }) =>
      Object.values(view.sides[seat!].stock).some((count) => count >= view.board.storage),
  },
];
