/** Keeps one reader's copy of a table equal to the table, through lost, late and repeated messages. */
import { Store } from "../ui/store.ts";
import { type Held, type TableApi, tableApi } from "./calls.ts";
import { mergeEvents, patched, type Update } from "./merge.ts";
import type { Move, TableAnswer } from "./schema.ts";
import { type ApiError, type Line, transport } from "./transport.ts";

/** Another tab of the static site has taken the table over. */
export const ELSEWHERE = 423;
const REFUSALS = [401, 404, ELSEWHERE, 500];

/** An answer with all of the reader's events, and the time on this device when it came. */
export type Table = TableAnswer & { at: number };

export class Connection {
  readonly table = new Store<Table | null>(null);
  readonly lost = new Store(false);
  /** Why there is no point in trying again. */
  readonly refusal = new Store<ApiError | null>(null);
  readonly api: TableApi;
  #line: Line;
  #closed = false;

  /** `also` has the tokens of everyone at this device, who count as connected whoever is reading. */
  constructor(readonly id: string, readonly token: string | null, also: string[] = []) {
    this.api = tableApi(id, token);
    this.#line = transport.listen(id, {
      hello: () => ({ token, also, patches: true, ...this.#held() }),
      accept: (update) => this.#accept(update),
      refuse: (error) => this.#refuse(error),
      catchUp: () => this.#catchUp(),
      setLost: (lost) => this.lost.set(lost),
    });
  }

  close(): void {
    this.#closed = true;
    this.#line.close();
  }

  async move(move: Move): Promise<void> {
    const carried = this.#line.carry(move);
    // The same move twice counts once. A race cannot wait to see whether the line works.
    if (move.elapsed_ms === undefined && await carried && this.table.value?.prompt?.id !== move.prompt) {
      return;
    }
    await this.#send(this.api.move(move, { ...this.#held(), have: this.table.value?.version }));
  }

  async back(prompt: string): Promise<void> {
    await this.#send(this.api.back(prompt, this.#held()));
  }

  async #send(request: Promise<Update>): Promise<void> {
    try {
      this.#accept(await request);
    } catch (error) {
      void this.#catchUp();
      throw error;
    }
  }

  #held(): Held {
    return { since: this.table.value?.events.length ?? 0, log: this.table.value?.log ?? null };
  }

  #accept(update: Update): void {
    const held = this.table.value;
    if (this.#closed || (held && update.version <= held.version)) return;
    const answer = patched(held, update);
    const events = answer && mergeEvents(held, answer);
    if (!answer || !events) return void this.#catchUp();
    this.table.set({ ...answer, events, at: performance.now() });
  }

  async #catchUp(): Promise<boolean> {
    if (this.#closed) return false;
    try {
      this.#accept(await this.api.read(this.#held()));
      return true;
    } catch (error) {
      this.#refuse(error as ApiError);
      return false;
    }
  }

  #refuse(error: ApiError): void {
    if (!REFUSALS.includes(error.status) || this.#closed) return;
    this.close();
    this.refusal.set(error);
  }
}
