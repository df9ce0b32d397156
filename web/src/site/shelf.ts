/** The tables in IndexedDB, as `Shelf` in `sundown/site/browser.py` describes them. */
import { database, type KeptTable, TAKEN } from "../device/database.ts";

type Change = Omit<KeptTable, "id"> & { after: string | null };

async function write(id: string, { after, parts, ...change }: Change): Promise<boolean> {
  const writing = (await database()).transaction("tables", "readwrite", { durability: "strict" });
  const apply = async () => {
    const old = await writing.store.get(id);
    if ((old?.revision ?? null) !== after) return false;
    await writing.store.put({ id, ...change, parts: { ...old?.parts, ...parts } });
    return true;
  };
  const [applied] = await Promise.all([apply(), writing.done]);
  return applied;
}

async function heads(wanted: string[] | null): Promise<Record<string, string>> {
  const { store } = (await database()).transaction("tables");
  const found: Record<string, string> = {};
  for (const id of wanted ?? await store.getAllKeys()) {
    const table = await store.get(id);
    if (table) found[id] = table.parts?.table ?? "";
  }
  return found;
}

interface Watcher {
  /** Another tab has opened or deleted this table, or a backup has replaced it. */
  taken(id: string): void;
  /** After each write. */
  written(fault?: unknown): void;
}

export function openShelf({ taken, written }: Watcher) {
  const tabs = new BroadcastChannel(TAKEN);
  tabs.onmessage = ({ data }) => taken(data);
  return {
    read: async (id: string) => JSON.stringify(await (await database()).get("tables", id) ?? null),
    write(id: string, change: string) {
      const writing = write(id, JSON.parse(change));
      writing.then(() => written(), written);
      return writing;
    },
    heads: async (ids: string) => JSON.stringify(await heads(JSON.parse(ids))),
    count: async () => (await database()).count("tables"),
    remove: async (id: string) => (await database()).delete("tables", id),
    announce: (id: string) => tabs.postMessage(id),
  };
}
