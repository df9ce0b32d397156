import type { KeptPack } from "../device/database.ts";
import type { Table } from "./drafts.ts";
import type { AnyDrawing } from "./drawing.ts";
import type { Layout, Mistake } from "./schema.ts";

/** A pack that is being worked on. Its mistakes follow each change after a moment. */
export interface Work {
  pack: KeptPack;
  layout: Layout;
  drawing: AnyDrawing | null;
  mistakes: Mistake[];
  /** What keeps it from the full game, though it plays in the plainest. */
  limits: Mistake[];
  change(draft: Table): void;
}
