/** The games to resume show before Python has started, from the summary that each save leaves. */
import type { OwnTables, TableList } from "../api/schema.ts";
import type { Transport } from "../api/transport.ts";
import { database } from "../device/database.ts";
import { python } from "./transport.ts";

/** Null if a table has no summary that this page can read. */
async function listed(ids: string[]): Promise<TableList | null> {
  const reading = (await database()).transaction(["tables", "summaries"]);
  const there = new Set(await reading.objectStore("tables").getAllKeys());
  const found = await Promise.all(
    ids.filter((id) => there.has(id)).map((id) => reading.objectStore("summaries").get(id)),
  );
  return found.every((entry) => entry?.format === 1)
    ? { tables: found.map((entry) => entry!.summary) }
    : null;
}

export function listingEarly(transport: Transport): Transport {
  return {
    ...transport,
    async ask(request) {
      const early = request.path === "/tables/own" && python.value === "starting" &&
        await listed(Object.keys((request.body as OwnTables).tokens)).catch(() => null);
      return early ? JSON.stringify(early) : transport.ask(request);
    },
  };
}
