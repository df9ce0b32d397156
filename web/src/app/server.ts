/** What the page knows of its server. It is loaded before anything is drawn. */
import { api } from "../api/calls.ts";
import type { Catalog, GameEntry, ServerInfo } from "../api/schema.ts";
import { kept, Store } from "../ui/store.ts";

export const catalog = new Store<Catalog>({ games: [], bots: [] });
export const server = new Store<ServerInfo | null>(null);
export const givenKey = kept("key", "");

export async function meetServer(): Promise<void> {
  const [games, info] = await Promise.all([api.catalog(), api.server(givenKey.value)]);
  catalog.set(games);
  server.set(info);
}

/** The host's key, or "". The server repeats the given one for as long as it holds. */
export function hostKey(): string {
  return server.value?.key ?? "";
}

/** On a public server, only the host may open a table or a record. */
export function isGuest(): boolean {
  return !!server.value?.needs_key && !hostKey();
}

export function gameEntry(id: string): GameEntry | undefined {
  return catalog.value.games.find((game) => game.id === id);
}

export function gameTitle(id: string): string {
  return gameEntry(id)?.title ?? id;
}

/** The opponent that a newcomer meets. Reflex games are hard enough against the easy one. */
export function usualBot(game: string): string {
  return gameEntry(game)?.live ? "easy" : "medium";
}

/** Bots whose own names mean nothing to a player. */
const BOT_WORDS: Record<string, string> = { ismcts: "textbook" };

/** "Hard bot", for "hard" or for "hard:500". */
export function botLabel(name: string): string {
  const [level] = name.split(":");
  const word = BOT_WORDS[level] ?? level;
  return `${word[0].toUpperCase()}${word.slice(1)} bot`;
}

/** A bot's seat goes by the bot's bare name, such as "hard:500". */
export function isBot(name: string): boolean {
  return catalog.value.bots.some((bot) => bot.name === name.split(":")[0]);
}

export function seatName(name: string): string {
  return isBot(name) ? botLabel(name) : name;
}
