/** The open sheets, and the browser's Back, which closes the top one. */
import { Store } from "./store.ts";

/** How to close each, the top one last. */
export const openSheets = new Store<(() => void)[]>([]);

// Opening a sheet adds a second history entry for the same address, for Back to leave. Closing it in another way
// cannot take that entry out again at once, so it stays: the next sheet or page reuses it, and Back skips it.
let spareAt: string | null = null;

export function isOnSpareEntry(): boolean {
  return history.state === "sheet";
}

function addSpareEntry(): void {
  if (!isOnSpareEntry()) history.pushState("sheet", "");
  spareAt = location.href;
}

/** Call it after each change of address. */
export function noteEntry(): void {
  spareAt = isOnSpareEntry() ? location.href : null;
}

function onBack(): void {
  const left = spareAt === location.href && !isOnSpareEntry();
  noteEntry();
  if (!left) return;
  const sheets = openSheets.value;
  if (!sheets.length) return history.back();
  if (sheets.length > 1) addSpareEntry();
  sheets.at(-1)!();
}

export function closeSheetsOnBack(): void {
  noteEntry();
  addEventListener("popstate", onBack);
}

/** Returns the function that says that the sheet has closed. */
export function noteSheet(close: () => void): () => void {
  addSpareEntry();
  openSheets.set([...openSheets.value, close]);
  return () => openSheets.set(openSheets.value.filter((other) => other !== close));
}
