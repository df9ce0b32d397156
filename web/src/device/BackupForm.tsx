import { complain, toast } from "../app/Toast.tsx";
import { Button } from "../ui/fields.tsx";
import { FileButton, readText, saveFile } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";

const LARGEST_BYTES = 250e6;

async function save(): Promise<void> {
  const { backUp } = await import("./backup.ts");
  saveFile(`sundown-backup-${new Date().toISOString().slice(0, 10)}.json`, await backUp());
}

async function open(file: File): Promise<void> {
  if (file.size > LARGEST_BYTES) throw new Error(`${file.name} is too large: a backup holds at most 250 MB.`);
  const { restore } = await import("./backup.ts");
  await restore(await readText(file, LARGEST_BYTES));
  toast("The backup is restored.");
}

export function BackupForm() {
  const { value: lasting } = useLoaded(async () => await navigator.storage?.persisted?.() ?? false, []);
  return (
    <section class="stack" aria-label="Backup">
      <span class="field-caption">
        <b>Backup</b>
        <small>
          One file holds all that Sundown keeps on this device. Restoring adds to what is here: of two copies
          of a game the later one stays, and so does a companion that is in use.
          {lasting === false && " This browser may clear its storage when it is short of room."}
        </small>
      </span>
      <div class="row even">
        <Button icon="download" onClick={() => save().catch(complain)}>Back up</Button>
        <FileButton onFile={(file) => open(file).catch(complain)}>Restore</FileButton>
      </div>
    </section>
  );
}
