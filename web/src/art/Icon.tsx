import { Picture, type Placed } from "./Picture.tsx";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const EYE = `M2 12q10-13 20 0q-10 13-20 0${ring(12, 12, 2.5)}`;
const BUBBLE = "M3 4h18v13H11l-5 4v-4H3z";
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";

const LINES = {
  left: "M20 12H4m7-7l-7 7 7 7",
  right: "M4 12h16m-7-7l7 7-7 7",
  up: "M12 20V4m-7 7l7-7 7 7",
  down: "M12 4v16m-7-7l7 7 7-7",
  sideways: "M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5",
  upDown: "M12 2v20M7 7l5-5 5 5M7 17l5 5 5-5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  rotate: "M20 3v6h-6M20 9a8.5 8.5 0 1 0 0 6",
  mirror: "M12 2v3m0 3v3m0 3v3m0 3v2M8 7v11H2zM16 7v11h6z",
  search: `${ring(10, 10, 6.5)}M15 15l6 6`,
  help: `${ring(12, 12, 10)}M9 9.5a3 3 0 1 1 4.5 2.5Q12 13 12 14m0 3.3v.1`,
  book: "M12 6Q8 3 2 4v14q6-1 10 2q4-3 10-2V4q-6-1-10 2v14",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  chat: BUBBLE,
  hushed: `${BUBBLE}M3 22L21 2`,
  flag: "M5 22V3m0 1q4-2 7 0t8 0v10q-5 2-8 0t-7 0",
  home: "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
  person: `${ring(12, 8, 4)}M4 21q1-6 8-6t8 6`,
  people: `${ring(9, 8, 3.5)}M2 20q1-5 7-5t7 5M16 4.5q5 3.5 0 7M19 15.5q2.5 1 3 4.5`,
  bot: "M5 8h14v12H5zM12 8V4M9.5 13v1M14.5 13v1M2 13v3M22 13v3",
  link: "M10 7l2-2a4.9 4.9 0 0 1 7 7l-2 2M14 17l-2 2a4.9 4.9 0 0 1-7-7l2-2M9 15l6-6",
  phone: "M7 2h10v20H7zM11 18h2",
  tv: "M2 5h20v13H2zM8 21h8",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  mute: `${SPEAKER}M16 9l6 6m0-6l-6 6`,
  eye: EYE,
  hidden: `${EYE}M4 21L20 3`,
  clock: `${ring(12, 12, 9.5)}M12 6v6l4 3`,
  download: "M12 3v12m-5-5l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  trash: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
  sliders: "M3 7h18M3 17h18M9 4v6M16 14v6",
  bulb: "M9 17q0-2-2-4a6.5 6.5 0 1 1 10 0q-2 2-2 4zM10 21h4",
  cards: "M10 3h11v15H10zM7 6L2 8l4 14 8-2",
  target: `${ring(12, 12, 7)}M12 1v7m0 8v7M1 12h7m8 0h7`,
  water: "M2 8q2.5-3 5 0t5 0 5 0 5 0M2 16q2.5-3 5 0t5 0 5 0 5 0",
  key: `${ring(7, 16, 4)}M10 13L20 3m-3 3l3 3m-6 0l2 2`,
  ladder: "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
  chart: "M3 3v18h18M7 15l4-6 4 4 6-8",
  warning: "M12 3l10 18H2zM12 10v5m0 3v.1",
};

const SOLIDS = {
  play: "M6 3l15 9-15 9z",
  pause: "M5 4h5v16H5zM14 4h5v16h-5z",
  fast: "M2 5l10 7V5l11 7-11 7v-7L2 19z",
  skip: "M4 4l12 8-12 8zM17 4h3v16h-3z",
  start: "M20 4L8 12l12 8zM4 4h3v16H4z",
  star: "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.8 7.7-6.9-4-6.9 4 1.8-7.7L1 9l7.8-.7z",
  horseshoe: "M4 2h6v3Q7 9 7 13a5 4.5 0 0 0 10 0q0-4-3-8V2h6v3h-1q3 4 3 8a10 9.5 0 0 1-20 0q0-4 3-8H4z",
  cactus:
    "M9.5 23v-7Q3 16 3 11V7a2 2 0 0 1 4 0v4q0 1 2.5 1V3.5a2.5 2.5 0 0 1 5 0V10q2.5 0 2.5-1V6a2 2 0 0 1 4 0v3q0 5-6.5 5v9z",
  diamond: "M12 1l9 11-9 11-9-11z",
  moon: "M11 2a10.2 10.2 0 1 0 11 12A8.3 8.3 0 0 1 11 2z",
  sun: "M12 0l2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6L0 12l6-2.5-2.5-6 6 2.5z",
  heart: "M12 22Q1 14 1.5 8A5.5 5.5 0 0 1 12 6a5.5 5.5 0 0 1 10.5 2Q23 14 12 22z",
  spade: "M12 1q10 8 10 13a4.7 4.7 0 0 1-8.5 2.5L16 23H8l2.5-6.5A4.7 4.7 0 0 1 2 14Q2 9 12 1z",
  bolt: "M15 1L4 14h6l-2 9L20 9h-7z",
  hat: "M6 13l2-8q2-1 4 .5Q14 4 16 5l2 8zM0 11q2 3.5 6 3.5h12q4 0 6-3.5q0 8-12 8T0 11z",
  boot: "M6 2l4 1.5L15 2l-1 11q2 3 6 4q3 1 3 4H12l-2-1.5V22H5v-6l1.5-3z",
  gun: "M3 5l3 1.5h15V5h2v5h-9v2.5h-2q0 3.5-4.5 3L7 20H1q0-7 3.5-11zM8.5 12.5L8 14q2.5.3 2.5-1.5z",
  bullet: "M8 9q0-5 4-8q4 3 4 8zM8 10h8v10H8zM7 21h10v2H7z",
  fist:
    "M3 6a2 2 0 0 1 4 0v4H3zM8 4.5a2 2 0 0 1 4 0V10H8zM13 4.5a2 2 0 0 1 4 0V10h-4zM18 6a2 2 0 0 1 4 0v8l-4 5v4H7v-4l-4-4v-4h10q2 0 2 2h1v-2h2z",
  purse: "M7 2h10l-3 4h-4zM9.5 7.5h5Q21 12 21 17q0 5-9 5t-9-5q0-5 6.5-9.5z",
  gem: "M6 3h12l5 6H1zM1.5 10.5h21L12 22z",
  skull: `M12 1q10 0 10 10q0 5-4 6v5h-3v-3h-1.5v3h-3v-3H9v3H6v-5q-4-1-4-6Q2 1 12 1z${ring(8, 11, 2.6)}${
    ring(16, 11, 2.6)
  }`,
  lock: `M4 10h2V7a6 6 0 0 1 12 0v3h2v12H4zM9 10h6V7a3 3 0 0 0-6 0z${ring(12, 16, 2)}`,
  shield: "M12 1q4 3 9 3q1 14-9 19Q2 18 3 4q5 0 9-3z",
  trophy:
    "M6 2h12v2h5q0 8-6 8q-1 2-3.5 3v3H17v4H7v-4h3.5v-3Q8 14 7 12q-6 0-6-8h5zM3.3 6q.5 3.5 2.9 4L6 6zM18 6l-.2 4q2.4-.5 2.9-4z",
  train: `M1 4h10v6h5V7l-1-4h6l-1 4v3h2v5l2 4h-4v-3H2V6H1zM4.5 6.5V10h4V6.5z${ring(6, 19.5, 3)}${
    ring(15, 19.5, 2.6)
  }`,
};

export type IconName = keyof typeof LINES | keyof typeof SOLIDS;

/** A glyph in the text's colour, or in `colour`. */
export function Icon({ name, colour = "currentColor", size = 22, ...placed }: Placed & {
  name: IconName;
  colour?: string;
}) {
  return (
    <Picture box={[24, 24]} size={size} {...placed}>
      {name in SOLIDS
        ? <path d={SOLIDS[name as keyof typeof SOLIDS]} fill={colour} fill-rule="evenodd" stroke="none" />
        : <path d={LINES[name as keyof typeof LINES]} fill="none" stroke={colour} stroke-width="2.2" />}
    </Picture>
  );
}
