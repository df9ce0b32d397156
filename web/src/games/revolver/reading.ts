/** Small readings of the view that several parts of the board need. */
import type { Bandit, Box, Entry, View } from "./schema.ts";
import type { Move, Props } from "./types.ts";

export type Word = Entry["words"][number];
export type Mark = Entry["marks"][number];

export const GANG = 0;
export const LAW = 1;
export const SIDES = ["Gang", "Law"];
export const SIDE_CLASSES = ["rv-gang", "rv-law"];

export const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const marked = (box: Box, mark: Mark) => box.bandits.find(({ marks }) => marks.includes(mark))!;

export const banditOf = (box: Box, id: string) => box.bandits.find((bandit) => bandit.id === id)!;

export const isPrison = (box: Box, field: number) => field === box.prison?.place;

/** The moves of these kinds. */
export const ofKind = <K extends Move["kind"]>(moves: Move[], ...kinds: K[]) =>
  moves.filter((move): move is Move & { kind: K } => kinds.some((kind) => kind === move.kind));

/** Equal things gathered into stacks, each with the place of its first. */
export function stacked<T>(items: T[], key: (item: T, place: number) => string) {
  const stacks = new Map<string, { key: string; item: T; place: number; count: number }>();
  items.forEach((item, place) => {
    const name = key(item, place);
    const stack = stacks.get(name) ?? { key: name, item, place, count: 0 };
    stack.count++;
    stacks.set(name, stack);
  });
  return [...stacks.values()];
}

/** Scenes hold only what is public, so during playback the reader's secrets are read from the events. */
export function withSecrets({ view, event, events, seat }: Props): View {
  if (!event || seat === null) return view;
  const column = view.box.prison ? view.fields[view.box.prison.place].columns[seat] : [];
  const hidden = column.filter(({ card }) => !card).length;
  const laid = events.flatMap((past) => past.kind === "lay" && past.card ? [past.card] : []);
  const hands = events.flatMap((past) => "hand" in past && past.hand ? [past.hand] : []);
  return {
    ...view,
    hand: hands.at(-1) ?? view.hand,
    laid: laid.slice(laid.length - hidden),
    paying: null,
    why_not: {},
  };
}

const laidFirepower = ({ box, laid }: View) => laid.reduce((sum, card) => sum + box.cards[card].firepower, 0);

export const faceDown = (view: View, field: number, side: number) =>
  view.fields[field].columns[side].filter(({ card }) => !card).length;

/** A side's total and its parts as far as the reader knows them, and how many cards there they cannot see. */
export function knownTotal(view: View, field: number, side: number, seat: number | null) {
  const hidden = faceDown(view, field, side);
  const own = hidden > 0 && side === seat;
  const laid = own ? [{ name: "face down", amount: laidFirepower(view) }] : [];
  return {
    total: view.fields[field].totals[side] + (laid[0]?.amount ?? 0),
    parts: [...view.fields[field].parts[side], ...laid],
    unseen: own ? 0 : hidden,
  };
}

/** The ambush at a battlefield, if the reader knows it. */
export function knownAmbush({ box, fields, plan }: View, field: number) {
  const { ambush } = fields[field];
  const id = ambush && ambush !== "?" ? ambush : plan?.laid[field];
  return id ? box.ambushes[id] : undefined;
}

export type Fate = "alive" | "dead" | "locked" | "left";

export function fateOf(view: View, bandit: Bandit): Fate {
  if (view.alive.includes(bandit.id)) return "alive";
  const prisoner = bandit.marks.includes("prisoner") && view.prison?.prisoner;
  return prisoner && prisoner !== "freed" ? prisoner : "dead";
}

/** The living, in the order in which they fall. */
export const living = ({ box, alive }: View) =>
  box.bandits.filter(({ id }) => alive.includes(id)).sort((a, b) => a.rating - b.rating);

export function winner({ ending }: View): number | null {
  return ending && (ending === "shot" || ending === "law-card" ? LAW : GANG);
}

/** A card of the reader's hand, with what it costs now. */
export function heldDesign({ box, costs }: View, card: string) {
  return { ...box.cards[card], cost: costs?.[card] ?? box.cards[card].cost };
}

/** What a bandit's text is about: his death, unless it says otherwise. */
export const lastWords = ({ text, lasting }: Bandit) => text && (lasting ? text : `If shot: ${text}`);
