/** Words for what the view holds. */
import type { Cell, Dock, Goods, Market, Order, View } from "./schema.ts";

export const GOODS: Record<string, string> = { W: "water", C: "coal", I: "iron", G: "gold", H: "whistle" };

export const MARKETS: Record<Market, string> = {
  small: "Small machines",
  medium: "Medium machines",
  large: "Large machines",
  upgrade: "Upgrades",
};

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
export const signed = (points: number) => String(points).replace("-", "−");
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** Each different item, with how often it occurs. */
export function tallied<T>(items: Iterable<T>): [T, number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}

/** "2 coal and 1 whistle". */
export function resources(goods: Goods): string {
  const part = ([letter, count]: [string, number]) => {
    if (letter === "*") return counted(count, "resource");
    return letter === "H" ? counted(count, GOODS.H) : `${count} ${GOODS[letter]}`;
  };
  return listed(tallied(goods).map(part)) || "nothing";
}

export const costing = (price: Goods) => price ? `for ${resources(price)}` : "for free";

export function spanOf(cells: Cell[]): string {
  return cells.length > 1 ? `${cells[0]}–${cells.at(-1)}` : cells[0];
}

export function dockText({ action, prices }: Dock): string {
  if (action === "cards" || action === "scaffolds") {
    const offers = prices.map((price, more) => `${counted(more + 1, action.slice(0, -1))} ${costing(price)}`);
    return `Take ${offers.join(", or ")}.`;
  }
  const [price] = prices;
  if (action === "rescue") return `Put a worker from the whirlpool on a scaffold, ${costing(price)}.`;
  if (action !== "upgrade") return `Buy a ${action} machine ${costing(price)}. Build it when you Forge.`;
  return `Buy a lasting upgrade${price && `, for ${resources(price)} over its price`}.`;
}

export function forgeText({ board: { builds, move, rescue } }: View): string {
  const prices = builds.map((price) => price ? resources(price) : "free").join(", then ");
  return `All your airships come home. Then build up to ${counted(builds.length, "tile")} (${prices}), ` +
    `and move one worker ${costing(move)} or rescue one ${costing(rescue)}.`;
}

/** What each action of an Outlaw card does, and its rule. */
export const ORDERS: Record<Order["action"], [text: string, rule: string]> = {
  airship: ["It lands where it would yield most. Touch it with an airship and you are robbed.", "OU-22"],
  scaffold: ["They build the top tile of that stack where it scores most.", "OU-28"],
  machine: ["They build that market’s best machine where it promotes most Outlaws.", "OU-30"],
  upgrade: ["They take the upgrade with the most VP.", "OU-34"],
  move: ["Their lowest worker goes to the highest free scaffold cell.", "OU-35"],
  rescue: ["One of them leaves the whirlpool for the highest free scaffold cell.", "OU-37"],
  promote: ["Their highest worker on a scaffold goes to the tower.", "OU-38"],
  climb: ["Each of them in the tower rises one floor.", "OU-39"],
  rotate: ["Each blocker moves on to the next vacant dock, and robs you if it passes your airship.", "OU-40"],
};
