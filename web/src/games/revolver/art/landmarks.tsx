/** What stands at each kind of battlefield. Each is about 180 by 100, with the origin under its middle. */
import { Cactus, INK } from "../../../kit.ts";
import type { Box } from "../schema.ts";

const GLOW = "#ffd668";
const SHADE = { fill: "#2b1020", opacity: 0.2, stroke: "none" };

function Town() {
  return (
    <>
      <path d="M-92 0v-52h8v-8h26v8h10V0z" fill="#a9573a" />
      <path d="M48 0v-46l22-14 22 14V0z" fill="#5f8580" />
      <path d="M-84-44h10v13h-10zM-67-44h10v13h-10zM64-42h12v13H64z" fill={GLOW} />
      <path d="M-78 0v-19h14V0zM62 0v-19h16V0z" fill="#54301d" />
      <path d="M-96-21l4-7h44v7zM48-21v-6h44l4 6z" fill="#ecd5a4" />
      <path d="M-48 0v-66h96V0z" fill="#e9c48c" />
      <path d="M-53-64v-9h24q8-22 29-22t29 22h24v9z" fill="#b5562a" />
      <circle cy="-77" r="12" fill="#f6b93b" />
      <text y="-70.5" text-anchor="middle" font-size="19" font-weight="900" fill={INK} stroke="none">$</text>
      <path d="M-48-64h96v6h-96z" {...SHADE} />
      <path d="M-11-4v-32a11 11 0 0 1 22 0v32zM0-4v-42" fill="#54301d" />
      <path
        d="M-36-18v-24h13v24zM23-18v-24h13v24zM-31.5-18v-24M-27.5-18v-24M27.5-18v-24M31.5-18v-24"
        fill={GLOW}
        stroke-width="1"
      />
      {[-46, -20, 14, 40].map((x) => (
        <path key={x} d={`M${x} -4v-54h-1.5v-5h9v5H${x + 6}v54z`} fill="#fff6e2" />
      ))}
      <path d="M-53 0v-5h106v5z" fill="#b9a08a" />
    </>
  );
}

function Canyon() {
  return (
    <>
      <path d="M-30 0l6-40 12-6 4 22 14 2 6-30 14 4 6 48z" fill="#a34a3c" stroke="none" />
      <path
        d="M-98 0l10-30 2-44 12-18 34-4q40 10 76-2l38 8 12 24 2 38 10 28H30l6-30-6-26q-30-18-60 2l-6 26 8 28z"
        fill="#d9773e"
      />
      <path
        d="M-86-66q26 5 62 0l-10 14q-26 4-53-1zM26-68q30 6 60 0l1 13q-28 5-56 1zM-89-28q28 5 53 0l3 11q-30 4-60-1zM36-30q26 6 52 1l4 12q-30 4-59-1z"
        fill="#f0a868"
        stroke="none"
      />
      <path d="M74-90l12 24 2 38 10 28H72l4-44zM-30-54l-6 26 8 28h-16l-4-30 6-26z" {...SHADE} />
      <path d="M-60-92l3 16M52-92l-4 14M-66-48l2 14M60-46l-2 12" fill="none" stroke-width="1" />
      <Cactus x={-8} y={-24} size={25} colour="#3f6b3a" />
    </>
  );
}

function Buzzard({ at }: { at: string }) {
  return (
    <path
      transform={at}
      d="M-16-2q8-9 14-1l2-3 2 3q6-8 14 1q-9-3-13 3l-3 4-3-4q-4-6-13-3z"
      fill={INK}
      stroke="none"
    />
  );
}

function Point() {
  return (
    <>
      <path
        d="M-88 0l26-18 8-26h16l6 18 10-8 5-42-9-4 4-10 46-3 16 7-20 9 4 42 16 8 4-14h12l8 24L90 0z"
        fill="#b5654a"
      />
      <path d="M20-77l4 42 16 8 4-14h12l8 24L90 0H24L8-36l2-41z" {...SHADE} />
      <path d="M-17-76l37-1M-20-54l42-2M-58-30l22 2M-40-12l30-6" fill="none" stroke-width="1" />
      <path d="M-72 0l2-30-12-14M-70-24l10-26M-64-40l-8-14" fill="none" stroke="#3d2418" stroke-width="3.5" />
      <Buzzard at="translate(-56 -78) rotate(-12)" />
      <Buzzard at="translate(64 -66) rotate(14) scale(.8)" />
    </>
  );
}

function Creek() {
  return (
    <>
      <path d="M-66-4l2-40h9l4 40z" fill="#6b3d22" />
      <path d="M-84-40q-16-12-2-24q0-20 20-20q18-12 28 8q18 6 8 22q2 18-18 14q-16 8-36 0z" fill="#6f9a48" />
      <path d="M-84-40q16-2 22-14q14 8 32 0q2 18-18 14q-16 8-36 0z" {...SHADE} />
      <path d="M-14-22h22q10 8 26 12t14 12h-96q8-12 26-15t8-9z" fill="#58b3c4" />
      <path d="M-18-3h14M8-7h12M-4-13h9" stroke="#e6f8f8" />
      <path d="M-44-8q44-34 88 0l-6 4q-38-26-76 0z" fill="#a9713c" />
      <path
        d="M-40-11v-14q40-30 80 0v14M-20-21v-15M0-25v-15M20-21v-15"
        fill="none"
        stroke="#54301d"
        stroke-width="2.6"
      />
      <path d="M50 0l6-16 22-5 16 9 3 12z" fill="#a08670" />
      {[[INK, 8], ["#c9a44c", 5]].map(([stroke, width]) => (
        <path
          key={width}
          d="M90-34q2 14-12 13h-14q-8-4 0-8h10q8-4-1-9t-3-12h-7"
          fill="none"
          stroke={`${stroke}`}
          stroke-width={width}
        />
      ))}
      <path d="M59-50h-6l-3-2m3 2l-3 2" fill="none" stroke="#c8372a" stroke-width="1.2" />
    </>
  );
}

function Prison() {
  return (
    <>
      <path d="M-70 0v-58h12v7h12v-7h12v-12h20q14-18 28 0h20v12h12v7h12v-7h12V0z" fill="#c9a98a" />
      {[-94, 62].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M0 0l3-72h26l3 72z" fill="#b08f74" />
          <path d="M-3-72l19-20 19 20z" fill="#8a3a2e" />
          <path d="M9-46v-17h14v17zM13.5-46v-17M18.5-46v-17" fill={GLOW} />
          <path d="M22-72h7l3 72H22z" {...SHADE} />
        </g>
      ))}
      <path d="M-24 0v-30a24 24 0 0 1 48 0V0z" fill="#f0a040" stroke-width="3" />
      <path d="M-16 0v-47M-8 0v-52M0 0v-54M8 0v-52M16 0v-47M-24-14h48M-24-32h48" stroke-width="2.4" />
      <path d="M-54-36h14M-47-28h14M-56-14h12M36-38h14M42-20h14M34-12h10" stroke-width="1" />
      <circle cy="-65" r="4" fill={GLOW} />
    </>
  );
}

function Train() {
  return (
    <>
      {[[50, -92, 9], [32, -98, 11], [10, -100, 9]].map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#fff1dc" stroke="none" opacity=".85" />
      ))}
      <path d="M-96-12v-30h42v30z" fill="#2e4f45" />
      <path d="M-93-42q8-12 18-6q10-7 18 6z" fill={INK} />
      <path d="M50-52l-1-12-9-12 4-7h24l4 7-9 12-1 12z" fill="#47434d" />
      <path d="M6-52v-8a8 8 0 0 1 16 0v8z" fill="#f0bd4c" />
      <path d="M-14-54h82q9 0 9 15t-9 15h-82z" fill="#2e5f55" />
      <path d="M0-54v30M28-54v30M46-54v30" stroke="#f0bd4c" stroke-width="3" />
      <path d="M-50-20v-48h38v48z" fill="#ad3a20" />
      <path d="M-55-67q24-11 48 0z" fill="#47434d" />
      <path d="M-42-61h22v17h-22zM72-64h11v12H72z" fill={GLOW} />
      <path d="M-54-25h130v8H-54z" fill="#47434d" />
      <path d="M74-24L98-2H70zM79-19l-1 17M86-12l1 10" fill="#ad3a20" />
      {[[-86, 8], [-64, 8], [-28, 16], [8, 16], [40, 9], [60, 9]].map(([x, r]) => (
        <g key={x} transform={`translate(${x} ${-r - 1})`}>
          <circle r={r} fill="#c8502e" stroke-width="2.4" />
          <path
            d="M-1 0h2M0-1v2M-.7-.7l1.4 1.4M.7-.7l-1.4 1.4"
            transform={`scale(${r})`}
            stroke-width={1.2 / r}
          />
        </g>
      ))}
      <path d="M-30-14h42v4h-42z" fill="#d5d9dd" />
    </>
  );
}

const LANDMARKS = { town: Town, canyon: Canyon, point: Point, creek: Creek, prison: Prison, train: Train };

export type Place = keyof typeof LANDMARKS;

const WILDS: Place[] = ["canyon", "point", "creek"];

/** Any trail starts in town and ends at the train, with wild country between. */
export function placeOf({ battlefields, prison }: Box, field: number): Place {
  if (field === prison?.place) return "prison";
  if (field === battlefields.length - 1) return "train";
  if (field === 0) return "town";
  return WILDS[(field - (prison && field > prison.place ? 2 : 1)) % WILDS.length];
}

export function Landmark({ place }: { place: Place }) {
  const Drawn = LANDMARKS[place];
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
      <Drawn />
    </g>
  );
}
