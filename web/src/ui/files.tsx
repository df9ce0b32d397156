import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon.tsx";

const LARGEST_BYTES = 4 << 20;

/** A text file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export async function readText(file: File, largest = LARGEST_BYTES): Promise<string> {
  if (file.size > largest) throw new Error(`${file.name} is too large to be a record or a pack.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Hands the reader a file. */
export function saveFile(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton({ onFile, children }: { onFile(file: File): void; children: ComponentChildren }) {
  return (
    <label class="btn file-button">
      <Icon name="upload" size={18} />
      {children}
      <input
        type="file"
        class="sr-only"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}
