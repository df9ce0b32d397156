/** A character's head and neckwear in a 100 by 100 box, shared by portraits and figures. */
import type { Look } from "./looks.ts";
import { INK } from "./Picture.tsx";
import { pattern, type PatternName } from "./seats.tsx";

const CREAM = "#fff6e2";
const SHADE = { fill: "#2b1020", opacity: 0.17, stroke: "none" };
const FACE = "M31 42q0-18 19-18t19 18v12q0 21-19 22q-19-1-19-22z";

function Cloth({ d, colour, weave }: { d: string; colour: string; weave?: PatternName }) {
  return (
    <>
      <path d={d} fill={colour} />
      {weave && <path d={d} fill={pattern(weave)} />}
    </>
  );
}

/** Draws its children, and their mirror image across the face. */
function Pair({ d, ...paint }: { d: string; fill?: string; stroke?: string; "stroke-width"?: number }) {
  return (
    <g {...paint}>
      <path d={d} />
      <path d={d} transform="matrix(-1 0 0 1 100 0)" />
    </g>
  );
}

const HATS = {
  stetson: {
    crown: "M30 35l4-22q2-6 8-4q8 4 16 0q6-2 8 4l4 22z",
    band: "M31.3 27q18.7 5 37.4 0l1.3 8H30z",
    brim: "M7 25q8 9 23 7q20 4 40 0q15 2 23-7q1 17-43 16Q6 42 7 25z",
  },
  bowler: {
    crown: "M30 35q-2-25 20-25t20 25z",
    band: "M30 28q20 4 40 0v7H30z",
    brim: "M20 31q30 7 60 0q2 9-30 9t-30-9z",
  },
  top: {
    crown: "M33 35L30 4q20-5 40 0l-3 31z",
    band: "M32 24q18 4 36 0l-1 11H33z",
    brim: "M18 30q32 7 64 0q0 10-32 10T18 30z",
  },
  sombrero: {
    crown: "M35 30Q39 3 50 3t15 27z",
    band: "M36.5 21q13.5 4 27 0L65 30H35z",
    brim: "M2 23q48 11 96 0q-4 18-48 18T2 23z",
  },
  flat: {
    crown: "M31 35l2-19q17-5 34 0l2 19z",
    band: "M32 26q18 3 36 0l1 9H31z",
    brim: "M10 35q40-7 80 0q-8 6-40 6t-40-6z",
  },
  cap: {
    crown: "M30 36q-9-21 20-22t20 22z",
    band: "M29 31q21-3 42 0l-1 5H30z",
    brim: "M28 37q22-6 44 0q-4 5-22 5t-22-5z",
  },
  plume: {
    crown: "M33 31q0-17 16-18t18 14z",
    band: "M33.5 24q16 0 32.5-3l1 7-34 4z",
    brim: "M15 38q26-14 68-13q-6 9-33 11t-35 2z",
  },
};

function Hat({ hat, hatColour = "#8a5531", hatPattern, scarf = "#54301d" }: Look) {
  if (!hat) return null;
  if (hat === "band") {
    return <Cloth d="M29.5 35q20.5-6 41 0v7q-20.5-6-41 0z" colour={hatColour} weave={hatPattern} />;
  }
  const { crown, band, brim } = HATS[hat];
  return (
    <>
      <path d="M31 38h38v7q-19-3-38 1z" {...SHADE} />
      {hat === "plume" && <path d="M60 22Q60 2 87 3q-2 6-7 7l3 2q-5 6-11 6l1 3z" fill={scarf} />}
      <Cloth d={crown} colour={hatColour} weave={hatPattern} />
      <path d={band} fill={hatPattern ? hatColour : scarf} stroke-width="1.2" />
      <path d={brim} fill={hatColour} />
      {hat === "stetson" && (
        <path d="M44 14q2 5 1 9M57 14q-2 4-1 7" fill="none" stroke-width="1.1" opacity=".5" />
      )}
      {hat === "sombrero" && (
        <path d="M15 30l6 4 5-3 6 5 6-3 6 4 6-4 6 4 6-4 6 3 6-5 5 3 6-4" fill="none" stroke={scarf} />
      )}
    </>
  );
}

const HAIR_BEHIND = {
  short: "M50 21q-23 0-22 28l4 8h18z",
  bald: "",
  bob: "M50 20q-25 0-25 30q0 12-3 17q8 5 28 2z",
  long: "M50 20q-26 0-25 32q0 14-5 24q0 10 14 11l16-10z",
  braids: "M50 20q-25 0-23 34l8 8h15z",
  curls: "M50 19q-16-2-20 10q-10 4-7 14q-8 7-2 14q-5 9 3 13q1 10 12 8l14-4z",
};

function Eyes({ eyes = "open", hairColour = INK }: Look) {
  if (eyes === "out") return <Pair d="M38 47l6 6m0-6l-6 6" stroke-width={2} />;
  const stern = eyes === "squint" || eyes === "patch";
  return (
    <>
      {eyes === "mask" && <path d="M30 44q20-3 40 0v10q-10 5-20-1q-10 6-20 1z" fill="#38323c" />}
      <Pair
        d={stern ? "M36.5 49l10 1.5q-5 5-10-1.5z" : "M37 51q1-4 4.7-4t4.5 4q-4.5 4-9.2 0z"}
        fill="#fff"
        stroke-width={1}
      />
      <path d="M42.3 50.5v.4M58.9 50.5v.4" stroke-width={stern ? 3 : 4} />
      {eyes === "lashes"
        ? <Pair d="M34.5 48l2.5 2q4-6 9-.5M37 44q4-2.5 8-.5" fill="none" stroke-width={1.5} />
        : (
          <Pair
            d={stern ? "M36 44.5l10.5 3.3" : "M36.5 44.8q4-2 9 0"}
            fill="none"
            stroke={hairColour}
            stroke-width={2.6}
          />
        )}
      {eyes === "glasses" && (
        <Pair
          d="M35 51a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0h-4M48 50h2"
          fill="#ffffff30"
          stroke-width={1.4}
        />
      )}
      {eyes === "patch" && <path d="M52 46l13 1q1 10-6.5 10T52 46L38 36M65 47l4 1" fill={INK} />}
    </>
  );
}

const MOUTHS = {
  smile: <path d="M44 66q6 4.5 12 0" fill="none" />,
  smirk: <path d="M44 67q8 1.5 13-3" fill="none" />,
  frown: <path d="M44.5 68q5.5-3 11 0" fill="none" />,
  grin: <path d="M42.5 64.5q7.5 2 15 0q-1.5 6.5-7.5 6.5t-7.5-6.5z" fill="#fff" stroke-width="1.3" />,
  lips: <path d="M43.5 66q4-3 6.5-1q2.5-2 6.5-1q-2 6-6.5 6t-6.5-4z" fill="#c42842" stroke-width=".8" />,
  gasp: <ellipse cx="50" cy="68" rx="3.5" ry="4" fill="#5d1a1c" />,
};

function Whiskers({ beard, hairColour = INK, mouth = "smile" }: Look) {
  const curled = beard === "handlebar";
  const moustache = curled ? "M50 60q-6-2-10 2q-4 2-7-2q0 9 9 7q6-1 8-4z" : "M50 60q-9-1-11 7q8 0 11-3z";
  return (
    <g fill={hairColour} stroke-width="1.3">
      {beard === "stubble" && (
        <path d="M31 56q7 7 12 5q7-2 14 0q5 2 12-5q-2 19-19 20q-17-1-19-20z" {...SHADE} />
      )}
      {beard === "full" && (
        <path d="M31 52q3 10 11 9h16q8 1 11-9q5 20-6 28l-4-1q-3 6-9 8q-6-2-9-8l-4 1q-11-8-6-28z" />
      )}
      {beard === "chops" && <Pair d="M31 44l3 1q0 12 7 15q0 8-7 9q-8-8-3-25z" />}
      {beard === "goatee" && <path d="M45 72q5-2 10 0q-1 7-5 10q-4-3-5-10z" />}
      <g stroke-width="1.7">{MOUTHS[mouth]}</g>
      {beard && beard !== "stubble" && beard !== "chops" && <Pair d={moustache} />}
    </g>
  );
}

function Neckwear({ neck, scarf = "#bd3226", scarfPattern }: Look) {
  switch (neck) {
    case "scarf":
      return <Cloth d="M34 71q16 8 32 0l3 6q-7 12-19 19q-12-7-19-19z" colour={scarf} weave={scarfPattern} />;
    case "tie":
      return <path d="M47 79h6l-1 4 3 11-5 4-5-4 3-11z" fill={scarf} stroke-width="1.2" />;
    case "bow":
      return <Pair d="M50 82l-10-5v11z" fill={scarf} stroke-width={1.3} />;
    case "pearls":
      return (
        <path d="M39 77q11 14 22 0" fill="none" stroke={CREAM} stroke-width="4" stroke-dasharray="0 4.5" />
      );
    default:
      return null;
  }
}

export function Head({ look }: { look: Look }) {
  const { skin, hair = "short", hairColour = INK, scarf = "#bd3226", extra = [] } = look;
  const fringe = hair === "short"
    ? "M30 48q-3-27 20-27t20 27l-4-11q-14 1-22-5q-4 4-10 5z"
    : "M29 54q-4-34 21-34t21 34q-3-14-17-21q-8 8-19 9q-4 5-6 12z";
  return (
    <g stroke={INK} stroke-width="1.8">
      <Pair d={HAIR_BEHIND[hair]} fill={hairColour} />
      <path d="M42 70v9l8 6 8-6v-9z" fill={skin} />
      <Neckwear {...look} />
      <Pair d="M32 49q-6-2-5.5 4t6 6z" fill={skin} />
      <path d={FACE} fill={skin} />
      <path d="M64 32q5 4 5 10v12q0 21-19 22q17-8 14-44z" {...SHADE} opacity=".1" />
      <Pair d="M34.5 59a4 2.5 0 1 0 8 0a4 2.5 0 1 0-8 0" fill="#e0503c38" stroke="none" />
      {extra.includes("freckles") && (
        <Pair d="M37 57v.1M41 58v.1M38 60v.1" stroke="#9a5226" stroke-width={1.3} />
      )}
      {extra.includes("scar") && (
        <path
          d="M37 54l4 7m-5-4l4-2m-2 5l4-2"
          stroke="#8c2f28"
          stroke-width="1.1"
        />
      )}
      {hair !== "bald" && <path d={fringe} fill={hairColour} stroke-width="1.3" />}
      <Eyes {...look} />
      <path d="M51 53q4 6-.5 6.8l-2.5-.5" fill="none" stroke-width="1.4" />
      {look.neck === "mask"
        ? <Cloth d="M29 56q21-3 42 0q0 21-21 35q-21-14-21-35z" colour={scarf} weave={look.scarfPattern} />
        : <Whiskers {...look} />}
      {hair === "braids" && (
        <Pair
          d="M29 58q-6 5-1 10q-6 5-1 10q-5 5 0 9l-3 7h9l-2-7q5-4 1-9q5-5 1-10q4-5-4-10z"
          fill={hairColour}
          stroke-width={1.3}
        />
      )}
      {extra.includes("earring") && <circle cx="71" cy="62" r="3" fill="none" stroke="#f6b93b" />}
      {extra.includes("straw") && (
        <path d="M55 66l19 2m-4-.5l6-3m-5 3.5l5 3" stroke="#f0cf6a" stroke-width="1.4" />
      )}
      <Hat {...look} />
    </g>
  );
}
