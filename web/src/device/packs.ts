/** The packs that the workshop keeps on this device, finished or not. */
import { randomText } from "../api/calls.ts";
import { Store } from "../ui/store.ts";
import { askToKeep, database, type KeptPack, worded } from "./database.ts";

const FORMAT = 1;
export const LONGEST_NAME = 60;

/** The latest first. Null until they have been read. */
export const packs = new Store<KeptPack[] | null>(null);
/** Why the last change could not be stored, if so. It lasts in this tab until a reload. */
export const unkept = new Store<Error | null>(null);

const unstored = new Map<string, KeptPack>();
const otherTabs = new BroadcastChannel("sundown.packs");
otherTabs.onmessage = () => void loadPacks();

function show(list: KeptPack[]): void {
  packs.set([...new Map(list.map((pack) => [pack.id, pack])).values()].sort((a, b) => b.updated - a.updated));
}

export async function loadPacks(): Promise<KeptPack[]> {
  const stored = await database().then((open) => open.getAll("packs")).catch(() => []);
  show([...stored.filter(({ format }) => format === FORMAT), ...unstored.values()]);
  return packs.value!;
}

export function keepPack(changed: KeptPack): void {
  const pack = { ...changed, updated: Date.now() };
  unstored.set(pack.id, pack);
  show([...packs.value ?? [], pack]);
  database().then((open) => open.put("packs", pack)).then(() => {
    if (unstored.get(pack.id) === pack) unstored.delete(pack.id);
    if (!unstored.size) unkept.set(null);
    otherTabs.postMessage(null);
  }, (fault) => unkept.set(worded(fault)));
}

/** Keeps a new pack, under a name that no other of its game has. */
export async function addPack(game: string, wanted: string, draft: KeptPack["draft"]): Promise<KeptPack> {
  const taken = (await loadPacks()).filter((pack) => pack.game === game).map(({ name }) => name);
  const stem = [...wanted].slice(0, LONGEST_NAME - 4).join("");
  let name = [...wanted].slice(0, LONGEST_NAME).join("");
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  const pack = { id: randomText(), updated: 0, format: FORMAT, game, name, draft };
  keepPack(pack);
  askToKeep();
  return pack;
}

export async function dropPack(id: string): Promise<void> {
  unstored.delete(id);
  show(packs.value!.filter((pack) => pack.id !== id));
  await database().then((open) => open.delete("packs", id)).catch((fault) => Promise.reject(worded(fault)));
  otherTabs.postMessage(null);
}

export const nameOf = (pack: KeptPack) => pack.name.trim() || "Unnamed pack";
