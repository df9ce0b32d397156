/** What this device keeps in IndexedDB, on a server's page and in the static site alike. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { TableSummary } from "../api/schema.ts";
import type { Puzzle } from "../puzzles/store.ts";
import type { Try } from "../daily/calendar.ts";
import type { Finish, Played } from "../history/tally.ts";

/**
 * Every entry of every store is plain JSON with these two keys. That is all that the backup file needs:
 * it covers each store by itself, and of two entries with one id it keeps the later.
 */
export interface Entry {
  id: string;
  /** Milliseconds since 1970. */
  updated: number;
}

/** A table of the static site. Only `sundown/site/store.py` knows what its parts say. */
export interface KeptTable extends Entry {
  format: number;
  revision: string;
  parts: Record<string, string>;
}

/** A pack of the workshop's. Its draft may be unfinished. */
export interface KeptPack extends Entry {
  format: number;
  game: string;
  name: string;
  draft: Record<string, unknown>;
}

export interface Stores extends DBSchema {
  tables: { key: string; value: KeptTable };
  /** What a list shows of each of `tables`. It holds no secret, so the page may read it. */
  summaries: { key: string; value: Entry & { format: 1; summary: TableSummary } };
  packs: { key: string; value: KeptPack };
  games: { key: string; value: Played; indexes: { replay: string } };
  /** Apart from `games`, so that the history's figures need not read them. */
  records: { key: string; value: Entry & { format: 1; text: string } };
  tries: { key: string; value: Try };
  /** The games that bots played in a daily deal's seat. */
  yardsticks: { key: string; value: Entry & Finish & { format: 1; record: string } };
  /** Second copies of what `localStorage` holds, which a browser writes late and may refuse. */
  copies: { key: string; value: Entry & { value: unknown } };
  puzzles: { key: string; value: Puzzle; indexes: { due: number } };
}

/** The channel on which a table's id tells the site's workers to let go of that table. */
export const TAKEN = "sundown tables";

export type Database = IDBPDatabase<Stores>;

/** Each step makes the next version. Add to the end, and never change one that has been released. */
const STEPS: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("copies", { keyPath: "id" });
  },
  (database) => database.createObjectStore("packs", { keyPath: "id" }),
  (database) => database.createObjectStore("puzzles", { keyPath: "id" }).createIndex("due", "due"),
  (database) => {
    database.createObjectStore("games", { keyPath: "id" }).createIndex("replay", "replay");
    database.createObjectStore("records", { keyPath: "id" });
    database.createObjectStore("tries", { keyPath: "id" });
    database.createObjectStore("yardsticks", { keyPath: "id" });
  },
  (database) => database.createObjectStore("summaries", { keyPath: "id" }),
];

export const VERSION = STEPS.length;

let opened: Promise<Database> | null = null;

/** The database, brought up to date. It rejects where the browser refuses storage: see `worded`. */
export function database(): Promise<Database> {
  const forget = () => void (opened = null);
  const open = async () => {
    const connection: Database = await openDB<Stores>("sundown", VERSION, {
      upgrade: (old, from) => STEPS.slice(from).forEach((step) => step(old)),
      // A newer page, in another tab, is waiting to add its stores.
      blocking() {
        connection.close();
        forget();
      },
      terminated: forget,
    });
    return connection;
  };
  if (!opened) (opened = open()).catch(forget);
  return opened;
}

/** Asks the browser not to clear the storage when it is short of room. Firefox puts that to the reader. */
export function askToKeep(): void {
  navigator.storage?.persist?.().catch(() => null);
}

/** A failure of the storage, in a player's words. */
export function worded(fault: unknown): Error {
  const name = (fault as Error | null)?.name;
  return new Error(
    name === "QuotaExceededError"
      ? "This device’s storage is full, so nothing was changed. Make room, and try again."
      : name === "VersionError"
      ? "A newer Sundown is open in another tab. Reload this one."
      : "This browser refuses to store games, so nothing was changed. Allow this site’s data, or leave the private window.",
  );
}
