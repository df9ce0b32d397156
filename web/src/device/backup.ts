/** One file that holds every store of the database, and all that `kept` has put in `localStorage`. */
import type { IDBPDatabase } from "idb";
import { database, type Entry, TAKEN, VERSION, worded } from "./database.ts";
import { merged } from "./merge.ts";

const FORMAT = 1;
const PREFIX = "sundown.";

interface Backup {
  sundown: "backup";
  format: number;
  /** The version of the database that it came from. */
  database: number;
  stores: Record<string, Entry[]>;
  kept: Record<string, unknown>;
}

/** Without its types, as each store is treated alike. */
const anyStores = () => database() as unknown as Promise<IDBPDatabase>;

const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);
const isEntry = (entry: Entry) => typeof entry?.id === "string" && typeof entry.updated === "number";

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export async function backUp(): Promise<string> {
  try {
    const connection = await anyStores();
    const names = [...connection.objectStoreNames];
    const reading = connection.transaction(names);
    const stores = await Promise.all(
      names.map(async (name) => [name, await reading.objectStore(name).getAll()]),
    );
    const kept = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), parsed(localStorage.getItem(key))]);
    const head = { sundown: "backup", format: FORMAT, database: VERSION } as const;
    return JSON.stringify(
      { ...head, stores: Object.fromEntries(stores), kept: Object.fromEntries(kept) } satisfies Backup,
    );
  } catch (fault) {
    throw worded(fault);
  }
}

function checked(text: string): Backup {
  const backup = parsed(text) as Backup | null;
  const damaged = new Error("That backup is damaged or cut short, so nothing was changed.");
  if (!backup && text.includes('"backup"')) throw damaged;
  if (backup?.sundown !== "backup") throw new Error("That file is not a Sundown backup.");
  if (backup.format > FORMAT || backup.database > VERSION) {
    throw new Error("That backup needs a newer Sundown than this one.");
  }
  const whole = backup.format === FORMAT && isObject(backup.kept) && isObject(backup.stores) &&
    Object.values(backup.stores).every((entries) => Array.isArray(entries) && entries.every(isEntry));
  if (!whole) throw damaged;
  return backup;
}

/** Adds a backup to what the device has, all or nothing. */
export async function restore(text: string): Promise<void> {
  const { stores, kept } = checked(text);
  const before = new Map<string, string | null>();
  try {
    for (const [name, value] of Object.entries(kept)) {
      const key = PREFIX + name, own = localStorage.getItem(key);
      localStorage.setItem(key, JSON.stringify(merged(parsed(own), value)));
      before.set(key, own);
    }
    await addEntries(stores);
  } catch (fault) {
    for (const [key, own] of [...before].reverse()) {
      if (own === null) localStorage.removeItem(key);
      else localStorage.setItem(key, own);
    }
    throw worded(fault);
  }
  // The browser tells only the other tabs.
  for (const key of before.keys()) dispatchEvent(new StorageEvent("storage", { key }));
}

async function addEntries(stores: Backup["stores"]): Promise<void> {
  const connection = await anyStores();
  const names = [...connection.objectStoreNames];
  const writing = connection.transaction(names, "readwrite", { durability: "strict" });
  const replaced: string[] = [];
  const adding = names.flatMap((name) =>
    (stores[name] ?? []).map(async (entry) => {
      const store = writing.objectStore(name), own: Entry | undefined = await store.get(entry.id);
      if (own && own.updated >= entry.updated) return;
      await store.put(entry);
      if (own && name === "tables") replaced.push(entry.id);
    })
  );
  await Promise.all([writing.done, ...adding]);
  const workers = new BroadcastChannel(TAKEN);
  replaced.forEach((id) => workers.postMessage(id));
  workers.close();
}
