import type { Replay, Report } from "../api/schema.ts";
import { Store } from "../ui/store.ts";

/** The review that last ended on this page. */
export const reviewed = new Store<{ replay: Replay; seat: number; report: Report } | null>(null);
