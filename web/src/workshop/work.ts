import type { KeptPack } from "../device/database.ts";
import type { Table } from "./drafts.ts";
import type { AnyDrawing } from "./drawing.ts";
import type { Layout, PackMistake } from "./schema.ts";

/** A pack that is being worked on. Its mistakes follow each change after a moment. */
export interface Work {
  pack: KeptPack;
  layout: Layout;
  drawing: AnyDrawing | null;
  mistakes: PackMistake[];
  /** What keeps it from the full game, though it plays in the plainest. */
  limits: PackMistake[];
  change(draft: Table): void;
}
