/** Faces for whatever a pack holds. They follow from marks, figures and order, never from a card's name. */
import { CAST, INK, type Look, Portrait, SKIN } from "../../../kit.ts";
import type { Bandit, Box, Design, Entry } from "../schema.ts";

const RED = "#bd3226";

export const LEADER: Look = {
  ...CAST.bandit,
  hat: "flat",
  hair: "long",
  beard: "stubble",
  mouth: "smirk",
  neck: "scarf",
  extra: ["scar", "bandolier"],
};

const PRISONER: Look = { ...CAST.vaquero, hat: undefined, hair: "long", beard: "full", coat: "#d9d5cd" };

// deno-fmt-ignore
const GANG: Look[] = [
  { ...CAST.drifter, skin: SKIN.fair, hat: "bowler", beard: undefined, eyes: "open", mouth: "grin", extra: ["freckles", "straw"] },
  CAST.drifter,
  CAST.kid,
  CAST.prospector,
  CAST.bandit,
  CAST.cowgirl,
  { ...CAST.doctor, eyes: "open", mouth: "gasp", coat: "#56753f" },
  CAST.scout,
  CAST.bruiser,
  { ...CAST.engineer, coat: "#74243a", hatColour: "#54301d", eyes: "patch" },
  CAST.gunslinger,
  { ...CAST.banker, hat: "flat", eyes: "squint", scarf: "#fff6e2" },
  { ...CAST.widow, hairColour: "#d9d5cd", coat: "#43224a" },
  CAST.singer,
  CAST.vaquero,
  CAST.gambler,
];

/** The portrait that a pack has chosen, if it has. */
export const chosenLook = ({ picture }: Pick<Entry, "picture">): Look | undefined =>
  picture && picture in CAST ? CAST[picture as keyof typeof CAST] : undefined;

export function banditLook(box: Box, bandit: Bandit): Look {
  const chosen = chosenLook(bandit);
  if (chosen) return chosen;
  if (bandit.marks.includes("leader")) return LEADER;
  return bandit.marks.includes("prisoner") ? PRISONER : GANG[box.bandits.indexOf(bandit) % GANG.length];
}

export const COLONEL: Look = { ...CAST.marshal, beard: "full", hatColour: "#2f4468", scarf: "#f6b93b" };

const officer = (look: Look, change: Partial<Look> = {}): Look => ({
  ...look,
  coat: "#2f5c94",
  scarf: "#f6cf7d",
  extra: ["star"],
  ...change,
});

/** By firepower. */
const POSSE = [
  officer(CAST.doctor, { coat: "#6b7280", extra: [] }),
  officer(CAST.doctor, { coat: "#6b7280", extra: [] }),
  officer(CAST.drifter, { hatColour: "#f0e2c0", beard: "moustache", eyes: "open" }),
  officer(CAST.cowgirl, { hatColour: "#f0e2c0" }),
  officer(CAST.gambler, { coat: "#54301d", eyes: "squint", neck: "scarf" }),
  officer(CAST.gunslinger),
  CAST.marshal,
];

export function lawLook({ firepower, marks }: Design): Look {
  if (firepower >= POSSE.length) return COLONEL;
  if (marks.includes("padlock")) {
    return firepower > 3 ? officer(CAST.banker) : officer(CAST.engineer, { hatPattern: undefined });
  }
  if (marks.includes("moveable")) return officer(CAST.scout, { coat: "#8a5531" });
  if (marks.includes("grit")) return officer(CAST.prospector, { hat: "cap", hatColour: "#2f4468" });
  return POSSE[firepower];
}

export const isDog = ({ name, picture }: Bandit) =>
  picture ? picture === "dog" : /\b(dog|hound)\b/i.test(name);

export function Dog() {
  return (
    <svg class="picture" viewBox="0 0 100 100" aria-hidden="true">
      <g stroke={INK} stroke-width="1.8" stroke-linejoin="round">
        <path d="M22 100q2-22 16-28h24q14 6 16 28z" fill="#b9803f" />
        <path d="M29 72h42L50 97z" fill={RED} />
        <path d="M28 44q0-22 22-22t22 22v12q0 21-22 22q-22-1-22-22z" fill="#d9a35c" />
        <path d="M35 25Q12 24 14 58q12 6 17-16zM65 25q23-1 21 33q-12 6-17-16z" fill="#653a20" />
        <ellipse cx="60" cy="45" rx="8" ry="9" fill="#653a20" stroke="none" />
        <path d="M45 70v7q5 6 10 0v-7z" fill="#f0808a" />
        <path d="M36 63q0-11 14-11t14 11q0 12-14 6q-14 6-14-6z" fill="#fff6e2" />
        <path d="M44 55h12q0 7-6 8q-6-1-6-8zM50 63v6" fill={INK} />
        {[40, 60].map((x) => <circle key={x} cx={x} cy="45" r="3.4" fill={INK} stroke="#fff6e2" />)}
      </g>
    </svg>
  );
}

export function Face({ box, bandit }: { box: Box; bandit: Bandit }) {
  return isDog(bandit) ? <Dog /> : <Portrait look={banditLook(box, bandit)} />;
}
