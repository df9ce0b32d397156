/** The tables that this device has joined or hosts, with their tokens. */
import { api, tableApi } from "../api/calls.ts";
import type { Setup } from "../api/schema.ts";
import { loadBoard } from "../games/registry.ts";
import { NAMELESS } from "../table/naming.ts";
import { kept } from "../ui/store.ts";
import { go } from "./router.tsx";
import { hostKey } from "./server.ts";
import { playerName } from "./settings.ts";

export interface Place {
  host?: string;
  /** One for each person who plays on this device. */
  tokens: string[];
}

export const places = kept<Record<string, Place>>("places", {});

/** A tab opened by a seat's link keeps to that seat, whatever the device's other tabs hold. */
const linked = kept<Record<string, string>>("linked", {}, "sessionStorage");

function without<T>(entries: Record<string, T>, id: string): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => key !== id));
}

function update(id: string, change: Partial<Place>): void {
  const place = places.value[id] ?? { tokens: [] };
  places.set({ ...without(places.value, id), [id]: { ...place, ...change } });
}

export function tokensAt(id: string): string[] {
  const tokens = places.value[id]?.tokens ?? [];
  const link = linked.value[id];
  return link && !tokens.includes(link) ? [link] : tokens;
}

export function addToken(id: string, token: string): void {
  update(id, { tokens: [...tokensAt(id), token] });
}

export function followLink(id: string, token: string): void {
  linked.set({ ...linked.value, [id]: token });
  if (!places.value[id]?.tokens.length) update(id, { tokens: [token] });
}

export function dropToken(id: string, token: string): void {
  if (linked.value[id] === token) linked.set(without(linked.value, id));
  update(id, { tokens: places.value[id]?.tokens.filter((held) => held !== token) ?? [] });
}

export function forget(id: string): void {
  places.set(without(places.value, id));
}

/** What lets this device run the table, if anything does. */
export function hostSecret(id: string): string | null {
  return places.value[id]?.host ?? (hostKey() || null);
}

/** Creates a table, takes `seat` unless it is null, and goes there. */
export async function openTable(setup: Setup, seat: number | null): Promise<void> {
  const { id, host_token } = await api.create(setup, hostKey());
  update(id, { host: host_token });
  // Taking the seat may start a countdown, which must not run while the board is on its way.
  await loadBoard(setup.game).catch(() => null);
  if (seat !== null) {
    addToken(id, (await tableApi(id).join({ name: playerName.value || NAMELESS, seat })).token);
  }
  go(`/t/${id}`);
}
