import { useState } from "preact/hooks";
import { api } from "../api/calls.ts";
import type { TableSummary } from "../api/schema.ts";
import { complain, toast } from "../app/Toast.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Button, Choice, Switch } from "../ui/fields.tsx";

const AGES: [number, string][] = [[1, "A day"], [7, "A week"], [30, "A month"], [365, "A year"]];
const DAY_SECONDS = 24 * 60 * 60;

const counted = (count: number) => `${count} ${count === 1 ? "table" : "tables"}`;

interface Props {
  tables: TableSummary[];
  hostKey: string;
  onCleared(): void;
}

/** Deletes old tables in one step. Games go only if the host says so. */
export function ClearTables({ tables, hostKey, onCleared }: Props) {
  const [days, setDays] = useState(7);
  const [games, setGames] = useState(false);
  const [asking, setAsking] = useState(false);
  const before = Date.now() / 1000 - days * DAY_SECONDS;
  const old = tables.filter(({ updated, status, round }) =>
    updated < before && (games || (status === "lobby" && round === 1))
  );
  const clear = async () => {
    const { deleted } = await api.clearTables({ days, games }, hostKey);
    toast(`${counted(deleted)} deleted.`);
    onCleared();
  };
  return (
    <details>
      <summary>Clear old tables</summary>
      <div class="stack">
        <Choice label="Unused for" value={days} choices={AGES} onChange={setDays} />
        <Switch
          label="Games too"
          help="Otherwise, only lobbies where no game was ever started."
          value={games}
          onChange={setGames}
        />
        <Button icon="trash" disabled={!old.length} onClick={() => setAsking(true)}>
          {old.length ? `Delete ${counted(old.length)}` : "None is that old"}
        </Button>
      </div>
      {asking && (
        <Confirm
          verb="Delete"
          title={`Delete ${counted(old.length)}?`}
          onYes={() => clear().catch(complain)}
          onClose={() => setAsking(false)}
        >
          {games ? "Their games go too, finished or not, and so do their records." : "No game is deleted."}
        </Confirm>
      )}
    </details>
  );
}
