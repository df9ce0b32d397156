/** A picture for any card, chosen by what it does. Each is drawn in a box of 100 by 70. */
import type { ComponentChildren } from "preact";
import { CardBack, CAST, Icon, INK, Portrait, Token } from "../../../kit.ts";
import { GANG, LAW, type Word } from "../reading.ts";
import type { Design, Entry } from "../schema.ts";
import { chosenLook, Dog, lawLook } from "./cast.tsx";

const [STEEL, IRON, WOOD, BRASS] = ["#c3c9d0", "#6c717c", "#9a5a2e", "#f0bd4c"];

function LongGun({ barrels }: { barrels: number }) {
  return (
    <g transform="rotate(-22 52 38)">
      <path d="M44 41q0 9 8 7t4-8" fill="none" />
      <path d="M54 30h46v5H54z" fill={STEEL} />
      {barrels > 1 && <path d="M54 35h46v5H54z" fill={IRON} />}
      <path d={`M56 ${30 + barrels * 5}h24q0 5-5 5H56z`} fill={WOOD} />
      <path d="M4 37l26-4 8-2v10l-8 1-24 12z" fill={WOOD} />
      <path d="M37 30l-3-5 6 2 2 2h15v13H37z" fill={barrels > 1 ? IRON : BRASS} />
    </g>
  );
}

/** By firepower. */
const GUNS = [
  () => (
    <g transform="rotate(-8 50 35)">
      <path d="M46 38q0 9 7 7t3-8M39 25l-5-6" fill="none" stroke-width="2.4" />
      <path d="M48 24h30v6H48zM48 30h30v6H48z" fill={STEEL} />
      <path d="M36 28q3-4 16-4v14H40z" fill={BRASS} />
      <path d="M36 28l8 10q-3 5 0 13q-5 7-14 3q-5-14 6-26z" fill="#fff6e2" />
    </g>
  ),
  () => <Token kind="revolver" x={14} y={-4} size={76} />,
  () => <LongGun barrels={1} />,
  () => <LongGun barrels={2} />,
  () => (
    <>
      <path d="M44 36L14 64h9l27-22z" fill={WOOD} />
      <path d="M48 15h44v5H48zM48 20h46v5H48zM48 25h44v5H48z" fill={STEEL} />
      <path d="M24 13h28v19H24zM80 13h5v19h-5zM34 3h8v10h-8z" fill={BRASS} />
      <path d="M24 22h-7v9h-6" fill="none" stroke-width="2.5" />
      <circle cx="52" cy="48" r="17" fill="none" stroke-width="7" />
      <circle cx="52" cy="48" r="17" fill="none" stroke={WOOD} stroke-width="4" />
      <path d="M52 32v32M36 48h32M41 37l22 22M63 37L41 59" stroke-width="2.2" />
      <circle cx="52" cy="48" r="4" fill={BRASS} />
    </>
  ),
];

/** A horse at a gallop, 100 by 70, with a rider if there is a colour for the coat. */
export function Rider({ coat, horse = "#9a5a2e" }: { coat?: string; horse?: string }) {
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">
      <path d="M26 37Q12 28 3 40q12-2 11 5q6 0 12-4z" fill={INK} />
      <path
        d="M26 36q8-5 20-2l14-1 12-14 2-6 4 5 14 11-2 5-11-3-7 14 13 4 6 11-4 2-7-8-14-2-2 7-10 7-3-3 7-7v-5l-17-1-7 7-15 2-7 6-3-3 8-8 11-4q-4-8 0-14z"
        fill={horse}
      />
      <path d="M57 33q5-13 16-16l-2 6q-6 4-8 11z" fill={INK} />
      <circle cx="80" cy="24" r=".8" fill={INK} />
      {coat && (
        <>
          <path d="M44 34h10l5 7-3 10h-6l2-8z" fill="#4a4258" />
          <path d="M47 18h9l3 6 9 4-2 4-10-3-2 6H42z" fill={coat} />
          <circle cx="53" cy="13" r="5.5" fill="#e5ae7d" />
          <path d="M42 9q4 2 6 0l1-7 5 1 4-1 1 7q3 1 6-1q-3 5-12 4q-8 1-11-3z" fill="#38323c" />
        </>
      )}
    </g>
  );
}

function Rocks() {
  return (
    <>
      <path d="M34 40l4-22 16-9 15 10 3 22z" fill="#b9a08a" />
      <path d="M6 64l4-20 16-10 18 8 6 22z" fill="#a08670" />
      <path d="M44 64l5-22 20-9 18 10 7 21z" fill="#8c7461" />
      <path d="M54 9l-3 14 8 8M26 34l1 14-9 7M69 33l-3 15 11 8" fill="none" stroke-width="1.1" />
    </>
  );
}

export function BorderPost() {
  return (
    <g stroke={INK} stroke-width="1.8" stroke-linejoin="round">
      <path d="M26 8h6v60h-6z" fill={WOOD} />
      {["#3f8a4c", "#fff6e2", "#c8372a"].map((fill, band) => (
        <path
          key={fill}
          d={`M${32 + band * 16} ${10 + band % 2 * 2}q8 ${band % 2 ? -5 : 5} 16 ${band % 2 ? -2 : 2}v30q-8 ${
            band % 2 ? -3 : 3
          } -16 ${band % 2 ? 2 : -2}z`}
          fill={fill}
        />
      ))}
      <path d="M12 68q17-12 34 0z" fill="#a08670" />
    </g>
  );
}

/** The True Grit token. */
export function Grit(placed: { size?: number; x?: number; y?: number }) {
  return (
    <svg
      class="rv-grit"
      viewBox="0 0 24 24"
      width={placed.size}
      height={placed.size}
      x={placed.x}
      y={placed.y}
    >
      <circle cx="12" cy="12" r="11" fill="#fff6e2" stroke={INK} stroke-width="1.6" />
      <Icon name="heart" x={4.5} y={5} size={15} colour="#bd3226" />
    </svg>
  );
}

const Cross = () => (
  <g fill="none">
    <path d="M30 14l40 42M70 14L30 56" stroke-width="10" />
    <path d="M30 14l40 42M70 14L30 56" stroke="#e0442c" stroke-width="6.5" />
  </g>
);

const Cards = () => (
  <>
    {[-18, 0, 18].map((turn) => (
      <g key={turn} transform={`rotate(${turn} 50 84)`}>
        <CardBack x={33} y={9} width={34} colour="#54301d" />
      </g>
    ))}
  </>
);

const EFFECTS: Record<Word, (props: { side: number; firepower: number }) => ComponentChildren> = {
  DRAW: () => (
    <>
      <Cards />
      <circle cx="74" cy="52" r="13" fill="#3f8a4c" />
      <path d="M74 45v14M67 52h14" stroke="#fff6e2" stroke-width="4" />
    </>
  ),
  DISCARD: () => (
    <>
      <Cards />
      <Cross />
    </>
  ),
  DESTROY: ({ firepower }) =>
    firepower > 3
      ? (
        <>
          <Token kind="burst" x={16} y={1} size={68} />
          <path d="M45 12h10v12q12 5 12 16v22H33V40q0-11 12-16z" fill="#b9e07a" />
          <path d="M44 6h12v8H44z" fill={WOOD} />
          <Icon name="skull" x={39} y={35} size={22} colour={INK} />
        </>
      )
      : firepower
      ? <Token kind="dynamite" x={19} y={5} size={62} />
      : (
        <>
          <Token kind="revolver" x={14} y={-4} size={76} />
          <Cross />
        </>
      ),
  UNBLOCK: () => (
    <>
      <Rocks />
      <path d="M88 6l4 5-44 38-4-5z" fill={WOOD} />
      <path d="M30 28q3 20 38 34q-36-2-38-34z" fill={STEEL} />
    </>
  ),
  KILL: () => (
    <>
      <Portrait look={CAST.bandit} backdrop="#fff6e2" x={18} y={3} size={64} />
      <path d="M50 0v22M50 48v22M14 35h22M64 35h22" stroke="#c8372a" stroke-width="3" />
      <circle cx="50" cy="35" r="31" fill="none" stroke-width="4" />
    </>
  ),
  POWER: () => <>{[4, 26, 48].map((x) => <Token key={x} kind="bullet" x={x} y={10} size={50} />)}</>,
  GRIT: () => <Grit x={21} y={6} size={58} />,
  MARKER: ({ side }) =>
    side === GANG ? <Rider horse="#f0e2c0" /> : (
      <>
        <path d="M35 10h30q0 17-11 25q11 8 11 25H35q0-17 11-25q-11-8-11-25z" fill="#e6f3f5" />
        <path d="M40 22h20l-10 12zM38 60l12-13 12 13z" fill={BRASS} stroke="none" />
        <path d="M30 4h40v7H30zM30 59h40v7H30z" fill={WOOD} />
      </>
    ),
  BORDER: BorderPost,
  FIRE: () => (
    <>
      <LongGun barrels={1} />
      <Token kind="burst" x={76} y={2} size={26} />
    </>
  ),
};

function Drawing({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 100 70" aria-hidden="true">
      <g stroke={INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">{children}</g>
    </svg>
  );
}

type Chosen = NonNullable<Entry["picture"]>;

const token = (kind: "badge" | "padlock" | "strongbox" | "horseshoe") => () => (
  <Token kind={kind} x={19} y={4} size={62} />
);

const THINGS: Record<Exclude<Chosen, keyof typeof CAST | "dog">, () => ComponentChildren> = {
  derringer: GUNS[0],
  "six-gun": GUNS[1],
  rifle: GUNS[2],
  shotgun: GUNS[3],
  gatling: GUNS[4],
  bullets: () => <EFFECTS.POWER side={GANG} firepower={0} />,
  dynamite: () => <EFFECTS.DESTROY side={GANG} firepower={1} />,
  nitro: () => <EFFECTS.DESTROY side={GANG} firepower={9} />,
  rider: () => <Rider coat="#2f5c94" />,
  horse: () => <Rider horse="#f0e2c0" />,
  rocks: Rocks,
  pickaxe: () => <EFFECTS.UNBLOCK side={GANG} firepower={0} />,
  hourglass: () => <EFFECTS.MARKER side={LAW} firepower={0} />,
  flag: BorderPost,
  cards: Cards,
  sights: () => <EFFECTS.KILL side={LAW} firepower={0} />,
  heart: () => <Grit x={21} y={6} size={58} />,
  badge: token("badge"),
  padlock: token("padlock"),
  strongbox: token("strongbox"),
  horseshoe: token("horseshoe"),
};

/** A picture by the name that a pack gives it. */
export function NamedPicture({ picture }: { picture: Chosen }) {
  const look = chosenLook({ picture });
  if (look) return <Portrait look={look} />;
  if (picture === "dog") return <Dog />;
  const Thing = THINGS[picture as keyof typeof THINGS];
  return (
    <Drawing>
      <Thing />
    </Drawing>
  );
}

export function EffectPicture({ entry: { words, picture }, side = 1, firepower = 0 }: {
  entry: Entry;
  side?: number;
  firepower?: number;
}) {
  if (picture) return <NamedPicture picture={picture} />;
  const Effect = EFFECTS[words[0]] ?? Cards;
  return (
    <Drawing>
      <Effect side={side} firepower={firepower} />
    </Drawing>
  );
}

export function CardPicture({ design }: { design: Design }) {
  const { kind, side, firepower, marks } = design;
  if (kind === "one-shot" || design.picture) {
    return <EffectPicture entry={design} side={side} firepower={firepower} />;
  }
  if (kind === "firepower" && side !== GANG) return <Portrait look={lawLook(design)} />;
  if (side === GANG && marks.includes("grit")) {
    return <Portrait look={{ ...CAST.bruiser, coat: "#74243a" }} />;
  }
  if (side === GANG && design.words.length) return <Portrait look={{ ...CAST.gambler, eyes: "mask" }} />;
  const Gun = GUNS[Math.max(0, Math.min(firepower, GUNS.length) - 1)];
  return (
    <Drawing>
      {kind === "blocker" ? <Rocks /> : marks.includes("moveable") ? <Rider coat="#bd3226" /> : <Gun />}
    </Drawing>
  );
}
