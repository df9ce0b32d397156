/** A kept pack as a file, and back. */
import { api } from "../api/calls.ts";
import { openPackFile, savePackFile } from "../api/packFiles.ts";
import { gameTitle, hostKey } from "../app/server.ts";
import { Store } from "../ui/store.ts";
import type { KeptPack } from "../device/database.ts";
import { addPack, loadPacks } from "../device/packs.ts";
import { bench } from "./api.ts";

/** What may have been misread in the file that was opened last. */
export const doubts = new Store<{ id: string; lines: string[] } | null>(null);

const stemOf = (fileName: string) => fileName.replace(/\.\w+$/, "");

export async function startFrom(game: string, place: number): Promise<KeptPack> {
  const { name, pack } = (await api.ownPacks(game)).packs[place];
  return addPack(game, `My ${place ? name : gameTitle(game)}`, (await bench.draft(game, pack)).draft);
}

export async function openFile(file: File): Promise<KeptPack> {
  const { game, name, pack, warnings } = await openPackFile(file, null, hostKey());
  const { draft } = await bench.draft(game, pack);
  const kept = await addPack(game, name || stemOf(file.name), draft);
  doubts.set({ id: kept.id, lines: warnings });
  return kept;
}

/** A file that a game is started with is offered from then on. The same cards are kept only once. */
export async function keepUpload(game: string, fileName: string, file: string): Promise<void> {
  const { name, pack } = await api.readPack({ file, game }, hostKey());
  const { draft } = await bench.draft(game, pack);
  const known = (await loadPacks()).some((kept) => JSON.stringify(kept.draft) === JSON.stringify(draft));
  if (!known) await addPack(game, name || stemOf(fileName), draft);
}

export async function savePack(kept: KeptPack, kind: "toml" | "xlsx"): Promise<void> {
  await savePackFile({ game: kept.game, kind, ...await bench.pack(kept) }, hostKey());
}
