/** The faces. Hats and scarves are huge, and the same shapes on Outlaws and Bounties, to be read at a glance. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { INK, type Look, Portrait, SKIN, Token } from "../../kit.ts";
import type { Colour } from "./schema.ts";
import type { Bounty, Outlaw } from "./types.ts";

export const RED: Colour = { name: "red", paint: "#d92d20", pattern: "dots" };
export const BLUE: Colour = { name: "blue", paint: "#1d5fd1", pattern: "stripes" };
export const YELLOW: Colour = { name: "yellow", paint: "#ffcc1f", pattern: "plain" };

const WEAVES = {
  plain: "",
  dots: "M1 3.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M8 10.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  stripes: "M0 0h2L0 2zM12 0h2v2L2 14H0v-2zM14 12v2h-2z",
  checks: "M0 0h7v7H0zM7 7h7v7H7z",
  zigzag: "M0 2l7 6 7-6v4l-7 6-7-6z",
  stars: "M7 1l1.6 4.2H13L9.5 8l1.3 4.5L7 10l-3.8 2.5L4.5 8 1 5.2h4.4z",
};

function isPale(paint: string): boolean {
  const digits = paint.length === 4 ? paint.replace(/\w/g, "$&$&") : paint;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  return red * 0.3 + green * 0.59 + blue * 0.11 > 160;
}

function Cloth({ colour, parts }: { colour: Colour; parts: string[] }) {
  const id = useId();
  return (
    <g stroke={INK} stroke-width="2.2">
      <pattern id={id} x="1" width="14" height="14" patternUnits="userSpaceOnUse">
        <rect x="-1" y="-1" width="16" height="16" fill={colour.paint} stroke="none" />
        <path d={WEAVES[colour.pattern]} fill={isPale(colour.paint) ? INK : "#fff"} stroke="none" />
      </pattern>
      {parts.map((d) => <path key={d} d={d} fill={`url(#${id})`} />)}
    </g>
  );
}

/** 92 wide and 56 high. */
export function Hat({ colour }: { colour: Colour }) {
  const crown = "M24 44l4-34q2-11 12-8q10 5 20 0q10-3 12 8l4 34z";
  const brim = "M5 27q7 13 20 11q25 6 50 0q13 2 20-11q5 29-45 28Q0 56 5 27z";
  return <Cloth colour={colour} parts={[crown, brim]} />;
}

/** 90 wide and 44 high. */
export function Scarf({ colour }: { colour: Colour }) {
  const ends = "M76 8Q82-5 95-3q-2 10-15 13q12 2 13 14q-13-1-17-12z";
  return <Cloth colour={colour} parts={[ends, "M21 1q29 16 58 0l3 10Q74 32 50 44Q26 32 18 11z"]} />;
}

// No hair or coat is red, blue or yellow, so that nothing competes with the hat and the scarf.
const [BLACK, BROWN, GREY] = ["#2e2226", "#54341f", "#d9d5cd"];
const OUTLAWS: Omit<Look, "coat">[] = [
  { skin: SKIN.tan, hairColour: BLACK, beard: "handlebar", eyes: "squint", mouth: "grin" },
  { skin: SKIN.fair, hairColour: BROWN, beard: "stubble", eyes: "patch", mouth: "frown" },
  { skin: SKIN.brown, hairColour: BLACK, hair: "curls", eyes: "lashes", mouth: "smirk" },
  { skin: SKIN.fair, hairColour: GREY, beard: "moustache", eyes: "glasses", mouth: "frown" },
  { skin: SKIN.bronze, hairColour: BLACK, hair: "bob", eyes: "mask", mouth: "grin" },
  { skin: SKIN.deep, hairColour: GREY, beard: "chops", eyes: "squint", mouth: "smirk" },
  { skin: SKIN.fair, hairColour: BROWN, hair: "long", eyes: "squint", mouth: "smirk", extra: ["scar"] },
];

function OutlawArt({ hat, scarf, armed, look }: Outlaw) {
  const who = OUTLAWS[look % OUTLAWS.length];
  return (
    <>
      <rect x="1" y="1" width="98" height="138" rx="8" fill="#f4f6f0" stroke={INK} stroke-width="2" />
      <path d="M3 30h94M3 50h94M3 70h94M3 90h94M3 110h94" stroke="#c3cbc4" />
      <Portrait look={{ ...who, coat: "#77706c" }} x={-6} y={12} size={112} />
      <path d="M6 138q-1-34 26-39h36q27 5 26 39z" fill="#77706c" stroke={INK} stroke-width="2" />
      <g transform="translate(0 92)">
        <Scarf colour={scarf} />
      </g>
      <g transform="translate(0 5)">
        <Hat colour={hat} />
      </g>
      {armed && (
        <g transform="translate(-19 126) rotate(-83) scale(1.5)">
          <path d={BARREL + GRIP} fill="#fff" stroke="#fff" stroke-width="5" />
          <Gun />
          <path d="M2 28q6-4 12 0q1 9-3 10H3q-3-4-1-10z" fill={who.skin} stroke={INK} stroke-width="1.3" />
          <path d="M8 30h6M8 33.5h5" stroke={INK} />
        </g>
      )}
    </>
  );
}

const BARREL = "M27 15h16v-3h3v9H27zM8 21q2-7 8-7h13v12H14z";
const GRIP = "M8 21l8 5q-4 5-3 14H2q0-12 6-19z";

/** 48 wide, and dark so that it stands out from any face. */
function Gun() {
  return (
    <g stroke={INK} stroke-width="1.5">
      <path d="M16 26q0 7 6 6t3-7M11 16l-4-5" fill="none" stroke-width="2.4" />
      <path d={BARREL} fill="#34343c" />
      <path d={GRIP} fill="#5b3a24" />
      <rect x="17" y="15" width="10" height="9" rx="2" fill="#c9ced4" />
      <path d="M20 19.5h7" stroke-width="1" />
    </g>
  );
}

function BountyArt({ item, colour, reward }: Bounty) {
  const words = { x: 50, "text-anchor": "middle", fill: INK, "font-family": "var(--display)" };
  return (
    <>
      <rect x="1" y="1" width="98" height="138" rx="8" fill="#ecd09a" stroke={INK} stroke-width="2" />
      <rect x="5" y="31" width="90" height="76" rx="3" fill="#fff8e4" stroke="#8a6435" />
      <text {...words} y="24" font-size="17" textLength="84" lengthAdjust="spacingAndGlyphs">WANTED</text>
      {colour && item === "hat" && (
        <g transform="translate(3 43) scale(.94)">
          <Hat colour={colour} />
        </g>
      )}
      {colour && item === "scarf" && (
        <g transform="translate(-10 46) scale(1.08 1.2)">
          <Scarf colour={colour} />
        </g>
      )}
      {item === "gun" && (
        <g transform="translate(7 24) scale(1.8)">
          <Gun />
        </g>
      )}
      <text {...words} y="130" font-size="21">${reward.toLocaleString("en-US")}</text>
    </>
  );
}

interface Placing {
  x?: number;
  y?: number;
  width?: number;
  class?: string;
}

function Frame({ width, children, ...placed }: Placing & { children: ComponentChildren }) {
  return (
    <svg
      viewBox="0 0 100 140"
      width={width}
      height={width && width * 1.4}
      overflow="visible"
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
      {...placed}
    >
      {children}
    </svg>
  );
}

export function CardFace({ face, ...placing }: Placing & { face: Outlaw | Bounty }) {
  return (
    <Frame {...placing}>{face.kind === "outlaw" ? <OutlawArt {...face} /> : <BountyArt {...face} />}</Frame>
  );
}

export function Back(placing: Placing) {
  return (
    <Frame {...placing}>
      <rect x="1" y="1" width="98" height="138" rx="8" fill="#fbf0d7" stroke={INK} stroke-width="2" />
      <rect x="7" y="7" width="86" height="126" rx="4" fill="#5b3a24" />
      <path d="M50 14l36 56-36 56-36-56z" fill="#452a19" stroke="#c9a25f" stroke-width="1.5" />
      <Token kind="badge" x={30} y={50} size={40} />
    </Frame>
  );
}

/** A gloved hand over a card (MO-17), with a cuff in its seat's colour. */
export function Hand({ cuff, ...placing }: Placing & { cuff: string }) {
  return (
    <Frame {...placing}>
      <g stroke={INK} stroke-width="2.2" transform="rotate(-6 50 90)">
        <path
          d="M31 116Q16 102 7 78q-2-9 6-9q6 1 12 15L23 36q0-8 7-8t8 8l2-13q1-8 8-7.5t7 8.5l1 9q1-8 8-7t7 9v15q2-7 8-5.5t5.5 8.5L82 88q-1 17-9 28z"
          fill="#d9ac6f"
        />
        <path d="M38 36l2 30M56 33l-1 32M71 50l-2 18" fill="none" stroke-width="1.8" />
        <path
          d="M42 80l2 20M54 79v21M66 81l-3 19"
          stroke="#8a5f2e"
          stroke-width="1.5"
          stroke-dasharray="3 3"
        />
        <path d="M28 113h48l5 24H23z" fill={cuff} />
        <circle cx="68" cy="125" r="3" fill="#f6cf7d" stroke-width="1.2" />
      </g>
    </Frame>
  );
}
