/** The tables in IndexedDB, as `Shelf` in `sundown/site/browser.py` describes them. */
import type { TableSummary } from "../api/schema.ts";
import { database, type KeptTable, TAKEN } from "../device/database.ts";

type Change = Omit<KeptTable, "id"> & { after: string | null; summary: TableSummary };

const BOTH = ["tables", "summaries"] as const;

async function write(id: string, { after, parts, summary, ...change }: Change): Promise<boolean> {
  const writing = (await database()).transaction(BOTH, "readwrite", { durability: "strict" });
  const apply = async () => {
    const tables = writing.objectStore("tables"), old = await tables.get(id);
    if ((old?.revision ?? null) !== after) return false;
    await Promise.all([
      tables.put({ id, ...change, parts: { ...old?.parts, ...parts } }),
      writing.objectStore("summaries").put({ id, updated: change.updated, format: 1, summary }),
    ]);
    return true;
  };
  const [applied] = await Promise.all([apply(), writing.done]);
  return applied;
}

async function remove(id: string): Promise<void> {
  const writing = (await database()).transaction(BOTH, "readwrite");
  await Promise.all([...BOTH.map((name) => writing.objectStore(name).delete(id)), writing.done]);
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
    remove,
    announce: (id: string) => tabs.postMessage(id),
  };
}
