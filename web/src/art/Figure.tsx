import { Head } from "./Head.tsx";
import type { Look } from "./looks.ts";
import { INK, Picture, type Placed } from "./Picture.tsx";
import { Token } from "./Token.tsx";

type Point = [x: number, y: number];

/** Where the hands and feet are, left then right, and how far the body leans. */
const POSES = {
  stand: { hands: [[14, 73], [46, 73]], feet: [23, 37], lean: 0 },
  walk: { hands: [[12, 68], [49, 66]], feet: [17, 42], lean: 5 },
  shoot: { hands: [[15, 72], [56, 58]], feet: [20, 40], lean: -2 },
  punch: { hands: [[22, 66], [62, 55]], feet: [16, 41], lean: 9 },
  grab: { hands: [[16, 70], [50, 79]], feet: [20, 38], lean: 14 },
  hit: { hands: [[6, 52], [54, 50]], feet: [24, 43], lean: -15 },
  cheer: { hands: [[4, 42], [56, 42]], feet: [21, 39], lean: 0 },
} satisfies Record<string, { hands: Point[]; feet: number[]; lean: number }>;

export type Pose = keyof typeof POSES;

export function Limb({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <g fill="none">
      <path d={d} stroke={INK} stroke-width={width + 2.6} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

/** A whole character, 60 wide by 100 high, with its feet on the bottom edge. */
export function Figure({ look, pose = "stand", facing = "right", size = 100, ...placed }: Placed & {
  look: Look;
  pose?: Pose;
  facing?: "left" | "right";
}) {
  const { hands, feet, lean } = POSES[pose];
  const face: Look = pose === "hit" ? { ...look, eyes: "out", mouth: "gasp" } : look;
  return (
    <Picture box={[60, 100]} size={size} {...placed}>
      <g transform={facing === "left" ? "matrix(-1 0 0 1 60 0)" : undefined} stroke={INK} stroke-width="1.3">
        <ellipse cx="30" cy="98" rx="19" ry="2.5" fill="#0004" stroke="none" />
        {feet.map((x, side) => (
          <g key={side}>
            <Limb d={`M${25 + side * 10} 76L${x} 89`} colour="#4a4258" width={7.5} />
            <path d={`M${x - 4.5} 88h9v4q5 1 5 6h-14z`} fill="#6b3d22" />
          </g>
        ))}
        <g transform={`rotate(${lean} 30 80)`}>
          {pose === "shoot" && <Token kind="revolver" x={52} y={42} size={25} />}
          {hands.map(([x, y], side) => (
            <g key={side}>
              <Limb d={`M${21 + side * 18} 57L${x} ${y}`} colour={look.coat} width={6.5} />
              <circle cx={x} cy={y} r={pose === "punch" && side ? 6 : 3.8} fill={look.skin} />
            </g>
          ))}
          <path d="M19 54q11-6 22 0l3 27H16z" fill={look.coat} />
          <path d="M26 53h8l1 20H25z" fill="#fff6e2" stroke-width=".9" />
          <path d="M17 72h26v4.5H17z" fill="#54301d" stroke-width="1" />
          <rect x="27" y="71.5" width="6" height="5.5" rx="1" fill="#f6b93b" stroke-width="1" />
          <g transform="translate(-4 0) scale(.68)">
            <Head look={face} />
          </g>
          {look.extra?.includes("star") && <Token kind="badge" x={32} y={57} size={12} />}
        </g>
      </g>
    </Picture>
  );
}
