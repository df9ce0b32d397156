/** A pack's name, its files, and its end. */
import { useState } from "preact/hooks";
import { go } from "../app/router.tsx";
import { complain } from "../app/Toast.tsx";
import type { KeptPack } from "../device/database.ts";
import { addPack, dropPack, keepPack, LONGEST_NAME, nameOf } from "../device/packs.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Button } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { savePack } from "./files.ts";

export function PackSheet({ pack, onClose }: { pack: KeptPack; onClose(): void }) {
  const [busy, setBusy] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const save = (kind: "toml" | "xlsx") => {
    setBusy(true);
    savePack(pack, kind).catch(complain).finally(() => setBusy(false));
  };
  const copy = async () => go(`/?workshop=${(await addPack(pack.game, nameOf(pack), pack.draft)).id}`);
  const remove = () => {
    go("/?workshop", { replace: true });
    dropPack(pack.id).catch(complain);
  };
  return (
    <Sheet title="This pack" onClose={onClose}>
      <div class="stack">
        <label class="ws-blank">
          <b>Its name</b>
          <input
            value={pack.name}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget }) => keepPack({ ...pack, name: currentTarget.value })}
          />
        </label>
        <p class="small muted">
          Every change is kept on this device, and set-up offers the pack. A friend can open either file in
          their own workshop. A workbook can also be changed in a spreadsheet, and opened here again.
        </p>
        <Button icon="download" disabled={busy} onClick={() => save("toml")}>Save as a file</Button>
        <Button icon="download" disabled={busy} onClick={() => save("xlsx")}>Save as a workbook</Button>
        <div class="row even">
          <Button icon="cards" onClick={copy}>Make a copy</Button>
          <Button icon="trash" onClick={() => setDeleting(true)}>Delete</Button>
        </div>
      </div>
      {deleting && (
        <Confirm
          title="Delete this pack?"
          verb="Delete it"
          onYes={remove}
          onClose={() => setDeleting(false)}
        >
          “{nameOf(pack)}” leaves this device. Games that use it go on.
        </Confirm>
      )}
    </Sheet>
  );
}
