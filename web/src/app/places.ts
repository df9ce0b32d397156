/** The tables that this device has joined or hosts, with their tokens. */
import { api, ApiError, randomText, tableApi } from "../api/calls.ts";
import type { Join, Setup } from "../api/schema.ts";
import { loadBoard } from "../games/registry.ts";
import { NAMELESS } from "../table/naming.ts";
import { kept, useStore } from "../ui/store.ts";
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

/** By table, the key of a join that is not known to have worked. Tabs and reloads share it, and so one seat. */
const joining = kept<Record<string, string>>("joining", {});

/** By table, the token of a seat that is on its way to this device, and the key of that request. */
export const arriving = kept<Record<string, [string, string]>>("arriving", {}, "sessionStorage");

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

/** `tokensAt`, kept up to date with this device's other tabs. */
export function useTokens(id: string): string[] {
  useStore(places);
  useStore(linked);
  return tokensAt(id);
}

function addToken(id: string, token: string): void {
  update(id, { tokens: [...new Set([...tokensAt(id), token])] });
}

/** Takes a seat for this device's owner, unless they have one, or with `shared` for one more person. */
export async function join(id: string, wish: Join): Promise<void> {
  if (!wish.shared && tokensAt(id).length) return;
  const retry_key = joining.value[id] ?? randomText();
  const settled = () => joining.set(without(joining.value, id));
  joining.set({ ...joining.value, [id]: retry_key });
  try {
    addToken(id, (await tableApi(id).join({ ...wish, ready: false, retry_key })).token);
    settled();
  } catch (error) {
    if (error instanceof ApiError && !error.passing) settled();
    throw error;
  }
}

export function followMove(id: string, token: string): void {
  arriving.set({ ...arriving.value, [id]: [token, randomText()] });
}

/** Exchanges the token of a moving seat for a new one, which ends it on the old device. */
export async function finishMove(id: string): Promise<void> {
  const [old, key] = arriving.value[id];
  const settled = () => arriving.set(without(arriving.value, id));
  try {
    const { token } = await tableApi(id, old).moveHere(key);
    dropToken(id, old);
    linked.set(without(linked.value, id));
    addToken(id, token);
    settled();
  } catch (error) {
    if (error instanceof ApiError && !error.passing) settled();
    throw error;
  }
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
  if (seat !== null) await join(id, { name: playerName.value || NAMELESS, seat });
  go(`/t/${id}`);
}
