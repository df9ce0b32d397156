import { classes, Head, INK, Limb, type Look, Portrait, seatStyle, Token } from "../../../kit.ts";
import { type Character, LOOKS, STYLES } from "../cast.ts";

/** Where the hands and feet are, back then front, and how far the body leans. */
const POSES = {
  stand: { hands: [[13, 73], [47, 73]], feet: [23, 37], lean: 0 },
  walk: { hands: [[10, 68], [51, 65]], feet: [19, 41], lean: 6 },
  climb: { hands: [[9, 58], [55, 40]], feet: [22, 42], lean: 4 },
  shoot: { hands: [[13, 71], [58, 59]], feet: [19, 41], lean: -3 },
  punch: { hands: [[18, 66], [65, 54]], feet: [15, 42], lean: 10 },
  grab: { hands: [[13, 68], [53, 78]], feet: [19, 38], lean: 15 },
  beckon: { hands: [[15, 70], [56, 50]], feet: [25, 35], lean: -5 },
  hit: { hands: [[3, 50], [56, 48]], feet: [25, 45], lean: -16 },
  cheer: { hands: [[1, 42], [59, 42]], feet: [21, 39], lean: 0 },
};

export type Stance = keyof typeof POSES;

const SHIRT = "#fff6e2";
const BELT = (
  <>
    <path d="M18 72h24v4.5H18z" fill="#54301d" stroke-width="1" />
    <rect x="27" y="71.5" width="6" height="5.5" rx="1" fill="#f6b93b" stroke-width="1" />
  </>
);

const COSTUMES: Record<Character, (look: Look) => preact.JSX.Element> = {
  Ghost: ({ coat }) => (
    <>
      <path d="M22 53h16v27H22z" fill="#41606a" />
      {BELT}
      <path d="M19 53l7-2v25l-3 15-3-4-4 5-2-5-5 3zM41 53l-7-2v25l3 15 3-4 4 5 2-5 5 3z" fill={coat} />
      <path d="M18 53l-4 11 11 2M42 53l4 11-11 2" fill="#dcdcd6" stroke-width="1" />
    </>
  ),
  Doc: ({ coat }) => (
    <>
      <path d="M22 53h16v24l-5 3-3-3-3 3-5-3z" fill="#f0d9a0" />
      <path d="M30 64v.1M30 68v.1M30 72v.1" stroke-width="1.8" />
      <path d="M19 54l7-3-1 19-8 17-3-2zM41 54l-7-3 1 19 8 17 3-2z" fill={coat} />
      <path d="M30 70q4 6 9 0" fill="none" stroke="#f6b93b" />
    </>
  ),
  Belle: ({ coat }) => (
    <>
      <path d="M23 69Q8 77 7 95q23 6 46 0q-1-18-16-26z" fill={coat} />
      <path d="M30 70q-8 10-10 27q10 1.5 20 0q-2-17-10-27z" fill="#ffc9de" stroke-width="1" />
      <path d="M9 87q5 5 12 1q4 4 9 1q5 3 9-1q7 4 12-1" fill="none" stroke={SHIRT} stroke-width="1.8" />
      <path d="M20 54q10-5 20 0l-3 16-7 4-7-4z" fill="#5d2580" />
      <Token kind="gem" x={25.5} y={60} size={9} />
    </>
  ),
  Tuco: ({ coat }) => (
    <>
      <path d="M20 60h20v21H20z" fill={SHIRT} />
      <path d="M20 52h20l13 18-23 17L7 70z" fill={coat} />
      <path d="M11 66l19 14 19-14" fill="none" stroke="#f6cf5d" stroke-width="3" />
      <path d="M15 61l15 11 15-11" fill="none" stroke={SHIRT} stroke-width="2" stroke-dasharray="1 3.5" />
      <path d="M10 73v4M15 76v4M20 80v4M25 84v4M35 84v4M40 80v4M45 76v4M50 73v4" stroke-width="1.2" />
    </>
  ),
  Django: ({ coat }) => (
    <>
      <path d="M16 54q14-7 28 0l3 32-11 1-6-9-6 9-11-1z" fill={coat} />
      <path d="M19 55l22 18M41 55L19 73" stroke="#6b3d22" stroke-width="5" />
      <path
        d="M19 55l22 18M41 55L19 73"
        stroke="#f6c95b"
        stroke-width="3.5"
        stroke-dasharray="1.5 1.8"
        stroke-linecap="butt"
      />
      {BELT}
    </>
  ),
  Cheyenne: ({ coat }) => (
    <>
      <path d="M20 54q10-6 20 0l5 29q-15 5-30 0z" fill={coat} />
      <path
        d="M16 85q14 5 28 0"
        fill="none"
        stroke="#ecd5a4"
        stroke-width="5"
        stroke-dasharray="1.3 1.5"
        stroke-linecap="butt"
      />
      <path d="M21 55l9 10 9-10" fill="none" stroke="#ecd5a4" stroke-width="3" />
      <path d="M18 71h24v4.5H18z" fill="#ec7a35" stroke-width="1" />
    </>
  ),
  Marshal: ({ coat }) => (
    <>
      <path d="M18 54q12-6 24 0q6 14 3 29H15q-3-15 3-29z" fill={coat} />
      <path d="M26 53h8l1 20H25z" fill={SHIRT} stroke-width=".9" />
      {BELT}
      <circle cx="38.5" cy="64" r="7.5" fill="#54301d" stroke="none" />
      <Token kind="badge" x={31} y={56.5} size={15} />
    </>
  ),
};

interface Props {
  who: Character;
  stance?: Stance;
  left?: boolean;
  size?: number;
  x?: number;
  y?: number;
}

/** A character in costume, 60 wide by 100 high, with their feet on the bottom edge. */
export function Actor({ who, stance = "stand", left, size = 100, x, y }: Props) {
  const look = LOOKS[who];
  const { hands, feet, lean } = POSES[stance];
  const face: Look = stance === "hit" ? { ...look, eyes: "out", mouth: "gasp" } : look;
  return (
    <svg
      class={classes("ce-actor", stance)}
      viewBox="0 0 60 100"
      x={x}
      y={y}
      width={size * 0.6}
      height={size}
      overflow="visible"
      aria-hidden="true"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <g transform={left ? "matrix(-1 0 0 1 60 0)" : undefined} stroke={INK} stroke-width="1.3">
        <ellipse cx="30" cy="98" rx="20" ry="2.5" fill="#0004" stroke="none" />
        {feet.map((foot, side) => (
          <g key={side} class="ce-leg">
            <Limb d={`M${25 + side * 10} 76L${foot} 89`} colour="#4a4258" width={7.5} />
            <path d={`M${foot - 4.5} 88h9v4q5 1 5 6h-14z`} fill="#6b3d22" />
          </g>
        ))}
        <g transform={`rotate(${lean} 30 80)`}>
          {stance === "shoot" && <Token kind="revolver" x={54} y={41} size={28} />}
          {hands.map(([handX, handY], side) => (
            <g key={side}>
              <Limb d={`M${21 + side * 18} 57L${handX} ${handY}`} colour={look.coat} width={6.5} />
              <circle cx={handX} cy={handY} r={stance === "punch" && side ? 7 : 3.8} fill={look.skin} />
            </g>
          ))}
          {COSTUMES[who](look)}
          <g transform="translate(-4 0) scale(.68)">
            <Head look={face} />
          </g>
        </g>
      </g>
    </svg>
  );
}

/** A character's face on a medallion of their colour. */
export function Mug({ who, ...placed }: { who: Character; size?: number; x?: number; y?: number }) {
  return <Portrait look={LOOKS[who]} backdrop={seatStyle(STYLES[who]).tint} {...placed} />;
}
