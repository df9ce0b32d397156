/** What each piece says of itself on a tap. The figures come from the view, and the rules stay in the engine. */
import type { Explanation } from "../../kit.ts";
import type { CardKind, Loot, LootKind, Rules, SpotName, TurnKind, View } from "./types.ts";

export const CARD_TITLES: Record<CardKind, string> = {
  move: "Move",
  floor: "Floor change",
  fire: "Fire",
  rob: "Robbery",
  punch: "Punch",
  marshal: "Marshal",
  charm: "Charm",
  theft: "Theft",
  bullet: "Bullet",
};

type Lore = [text: string, ...rules: string[]];

const CARDS: Record<CardKind, Lore> = {
  move: ["Go one car either way, or up to three along the roofs.", "CE-33", "CE-34"],
  floor: ["Climb to the roof of your car, or drop into it.", "CE-35"],
  fire: ["Shoot into the next car or, on a roof, at the nearest bandit in sight.", "CE-37", "CE-38"],
  rob: ["Take one piece of loot from where you stand.", "CE-36"],
  punch: ["Hit a bandit beside you: they drop loot and fly one car.", "CE-43", "CE-44", "CE-45"],
  marshal: ["Move the Marshal one car. Bandits he meets are shot and flee to the roof.", "CE-48", "CE-49"],
  charm: ["Every bandit takes one step toward Belle.", "BE-30", "BE-31"],
  theft: ["Each bandit beside Belle hands her a jewel.", "BE-29"],
  bullet: ["You were shot. This card cannot be played: it only clogs your hand.", "CE-21"],
};

const BELLES_CARDS: Partial<Record<CardKind, Lore>> = {
  move: ["Belle goes one car toward the side with more jewels.", "BE-19"],
  rob: ["Belle takes a jewel, or else a strongbox, or else a purse.", "BE-23"],
  punch: ["Belle hits everyone beside her: they drop loot and fly rearward.", "BE-24", "BE-26"],
};

export function aboutCard(card: CardKind, automa = false): Explanation {
  const [text, ...rule] = (automa && BELLES_CARDS[card]) || CARDS[card];
  return { title: CARD_TITLES[card], text, rule };
}

export const TURNS: Record<TurnKind, { title: string; text: string; rule: string }> = {
  "standard": { title: "Standard turn", text: "Cards are played face up.", rule: "CE-23" },
  "tunnel": { title: "Tunnel", text: "Cards are played face down.", rule: "CE-24" },
  "speeding-up": { title: "Speeding up", text: "Everyone acts twice.", rule: "CE-25" },
  "switching": { title: "Switching", text: "Play runs the other way round.", rule: "CE-26" },
};

export const MARSHAL: Explanation = {
  title: "The Marshal",
  text: "Whoever meets him inside a car takes a bullet and flees to its roof. The Marshal card moves him.",
  rule: ["CE-48", "CE-49"],
};

export function money(amount: number): string {
  return `$${amount.toLocaleString("en-US")}`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : thing.endsWith("x") ? "es" : "s"}`;
}

export function lootList(loot: Loot): string {
  const held = Object.entries(loot).filter(([, count]) => count);
  return held.map(([kind, count]) => counted(count, kind)).join(", ") || "no loot";
}

export function aboutLoot(kind: LootKind, count: number, rules: Rules): Explanation {
  const worth = kind === "purse"
    ? `A purse holds ${rules.purse.map(money).join(" to ")}, and only its holder knows how much.`
    : `A ${kind} is worth ${money(rules[kind])}.`;
  return {
    title: counted(count, kind),
    text: `${worth} Stand here and play Robbery to take one.`,
    rule: ["CE-2", "CE-36"],
  };
}

export function carName(view: View, car: number): string {
  return car === 0 ? "the locomotive" : car === view.train.length - 1 ? "the caboose" : `car ${car}`;
}

export function spotName(view: View, spot: SpotName): string {
  return `${spot[0] === "r" ? "on the roof of" : "in"} ${carName(view, Number(spot.slice(1)))}`;
}
