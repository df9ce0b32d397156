import type { PatternName } from "./seats.tsx";

/** What a character looks like. Colours are any CSS colours. */
export interface Look {
  skin: string;
  coat: string;
  hat?: "stetson" | "bowler" | "top" | "sombrero" | "flat" | "cap" | "plume" | "band";
  hatColour?: string;
  hatPattern?: PatternName;
  hair?: "short" | "long" | "braids" | "curls" | "bob" | "bald";
  hairColour?: string;
  beard?: "moustache" | "handlebar" | "goatee" | "full" | "stubble" | "chops";
  eyes?: "open" | "squint" | "lashes" | "patch" | "glasses" | "mask" | "out";
  mouth?: "smile" | "smirk" | "frown" | "grin" | "lips" | "gasp";
  neck?: "scarf" | "mask" | "tie" | "bow" | "pearls";
  /** The colour of what is round the neck, and of the hat's band. */
  scarf?: string;
  scarfPattern?: PatternName;
  extra?: ("star" | "scar" | "straw" | "earring" | "freckles" | "bandolier")[];
}

export const SKIN = { fair: "#f6d2b0", tan: "#e5ae7d", bronze: "#c98a56", brown: "#a0653c", deep: "#7a4a2e" };

const { fair, tan, bronze, brown, deep } = SKIN;
const [black, chestnut, ginger, blond, grey] = ["#2e2226", "#653a20", "#b9501f", "#e6b84f", "#d9d5cd"];

/** Sixteen ready characters. Spread one and change what you like. */
// deno-fmt-ignore
export const CAST = {
  drifter: { skin: tan, coat: "#8a5531", hat: "stetson", hatColour: "#a9713c", hairColour: chestnut, beard: "stubble", eyes: "squint", mouth: "smirk", neck: "scarf", scarf: "#bd3226", extra: ["straw"] },
  marshal: { skin: fair, coat: "#34496e", hat: "stetson", hatColour: "#f0e2c0", hairColour: grey, beard: "handlebar", mouth: "frown", neck: "tie", scarf: "#54301d", extra: ["star"] },
  gambler: { skin: brown, coat: "#74243a", hat: "flat", hatColour: "#38323c", hairColour: black, beard: "goatee", mouth: "smirk", neck: "bow", scarf: "#f6b93b" },
  singer: { skin: fair, coat: "#7a3d9c", hat: "plume", hatColour: "#5a2a78", hair: "curls", hairColour: ginger, eyes: "lashes", mouth: "lips", neck: "pearls", scarf: "#f2a2c0", extra: ["earring"] },
  doctor: { skin: fair, coat: "#2760a8", hat: "bowler", hatColour: "#45414d", hairColour: chestnut, beard: "moustache", eyes: "glasses", neck: "bow", scarf: "#bd3226" },
  vaquero: { skin: bronze, coat: "#b5562a", hat: "sombrero", hatColour: "#e6c06c", hairColour: black, beard: "handlebar", mouth: "grin", neck: "scarf", scarf: "#0d747c", extra: ["bandolier"] },
  scout: { skin: bronze, coat: "#35742f", hat: "band", hatColour: "#0d747c", hair: "braids", hairColour: black, eyes: "lashes", mouth: "smirk", scarf: "#ec7a35", extra: ["earring"] },
  bandit: { skin: tan, coat: "#3a3640", hat: "stetson", hatColour: "#38323c", hairColour: black, eyes: "squint", neck: "mask", scarf: "#bd3226", scarfPattern: "dots" },
  prospector: { skin: tan, coat: "#a8442c", hat: "flat", hatColour: "#8d7a52", hairColour: grey, beard: "full", mouth: "grin", scarf: "#54301d" },
  cowgirl: { skin: fair, coat: "#0d747c", hat: "stetson", hatColour: "#b5562a", hair: "braids", hairColour: blond, eyes: "lashes", mouth: "grin", neck: "scarf", scarf: "#f6b93b", extra: ["freckles"] },
  banker: { skin: fair, coat: "#47434d", hat: "top", hatColour: "#38323c", hairColour: grey, beard: "chops", eyes: "glasses", mouth: "frown", neck: "tie", scarf: "#9c2a3c" },
  gunslinger: { skin: deep, coat: "#9c6300", hat: "flat", hatColour: "#e9dcc0", hair: "curls", hairColour: black, eyes: "lashes", mouth: "lips", neck: "scarf", scarf: "#bd3226", extra: ["earring"] },
  engineer: { skin: deep, coat: "#2f5c94", hat: "cap", hatColour: "#4a6f9f", hatPattern: "stripes", hairColour: grey, beard: "moustache", mouth: "smile", neck: "scarf", scarf: "#bd3226" },
  bruiser: { skin: tan, coat: "#56753f", hair: "bald", hairColour: ginger, beard: "full", eyes: "patch", mouth: "frown", extra: ["scar", "earring"] },
  widow: { skin: tan, coat: "#3a3640", hat: "top", hatColour: "#43224a", hair: "long", hairColour: black, eyes: "lashes", mouth: "lips", neck: "bow", scarf: "#b93274" },
  kid: { skin: brown, coat: "#d08a2c", hat: "bowler", hatColour: "#8a5531", hair: "bob", hairColour: black, eyes: "mask", mouth: "grin", neck: "scarf", scarf: "#2760a8" },
} satisfies Record<string, Look>;
