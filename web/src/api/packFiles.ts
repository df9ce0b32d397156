/** Packs from files and into files. Python reads the bytes, so that every home warns of the same things. */
import { saveFile } from "../ui/files.tsx";
import { api } from "./calls.ts";
import type { OpenedPack, PackDownload } from "./schema.ts";

/** In base64 it must still fit a server's limit on uploads. */
const LARGEST_MB = 2.9;

/** A file's bytes, as a request may hold them. */
export async function asDataUrl(file: File): Promise<string> {
  if (file.size > LARGEST_MB * 1e6) {
    throw new Error(`${file.name} is too large: the limit is ${LARGEST_MB} MB.`);
  }
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
  return file.size ? url : "";
}

/** `game` serves if the file names none. */
export async function openPackFile(file: File, game: string | null, key: string | null): Promise<OpenedPack> {
  return api.readPack({ file: await asDataUrl(file), game }, key);
}

export async function savePackFile(wanted: PackDownload, key: string | null): Promise<void> {
  const { filename, media_type, base64 } = await api.writePack(wanted, key);
  saveFile(filename, Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0)), media_type);
}
