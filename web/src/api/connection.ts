/** Keeps one reader's copy of a table equal to the server's, through lost, late and repeated messages. */
import { Store } from "../ui/store.ts";
import { ApiError, type Held, type TableApi, tableApi } from "./http.ts";
import { mergeEvents } from "./merge.ts";
import type { Hello, Move, TableAnswer } from "./schema.ts";

const HEARTBEAT_MS = 5000;
const LONGEST_PAUSE_MS = 4000;
const REFUSALS = [401, 404, 500];

/** An answer with all of the reader's events, and the time on this device when it came. */
export type Table = TableAnswer & { at: number };

export class Connection {
  readonly table = new Store<Table | null>(null);
  readonly lost = new Store(false);
  /** Why there is no point in trying again. */
  readonly refusal = new Store<ApiError | null>(null);
  readonly api: TableApi;
  #socket: WebSocket | null = null;
  #failures = 0;
  #pinged = false;
  #pushed = false;
  #retry = 0;
  #heartbeat = setInterval(() => this.#checkLine(), HEARTBEAT_MS);
  #open = new AbortController();

  constructor(readonly id: string, readonly token: string | null) {
    this.api = tableApi(id, token);
    this.#connect();
    const { signal } = this.#open;
    const wake = () => this.#socket ? this.#catchUp() : this.#connect();
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  }

  close(): void {
    this.#open.abort();
    clearInterval(this.#heartbeat);
    this.#hangUp();
  }

  async move(move: Move): Promise<void> {
    // In a race, a request may have to wait for a new connection. The same move twice counts once.
    if (move.elapsed_ms !== undefined) this.#say(move);
    await this.#send(this.api.move(move, this.#held()));
  }

  async back(prompt: string): Promise<void> {
    await this.#send(this.api.back(prompt, this.#held()));
  }

  async #send(request: Promise<TableAnswer>): Promise<void> {
    try {
      this.#accept(await request);
    } catch (error) {
      this.#catchUp();
      throw error;
    }
  }

  #say(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #held(): Held {
    return { since: this.table.value?.events.length ?? 0, log: this.table.value?.log ?? null };
  }

  #accept(answer: TableAnswer): void {
    const held = this.table.value;
    if (this.#open.signal.aborted || (held && answer.version <= held.version)) return;
    const events = mergeEvents(held, answer);
    if (!events) return this.#catchUp();
    this.table.set({ ...answer, events, at: performance.now() });
  }

  #catchUp(): void {
    this.api.read(this.#held()).then((answer) => this.#accept(answer), (error) => this.#refuse(error));
  }

  #refuse(error: ApiError): void {
    if (!REFUSALS.includes(error.status) || this.#open.signal.aborted) return;
    this.close();
    this.refusal.set(error);
  }

  #connect(): void {
    this.#hangUp();
    const path = `/api/tables/${encodeURIComponent(this.id)}/live`;
    const socket = this.#socket = new WebSocket(location.origin.replace("http", "ws") + path);
    let complaint = "";
    socket.onopen = () => this.#say({ token: this.token, probes: true, ...this.#held() } satisfies Hello);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#pinged = false;
      if ("probe" in message) this.#say(message);
      if ("error" in message) complaint = message.error;
      if (!("version" in message)) return;
      this.#pushed = true;
      this.#failures = 0;
      this.lost.set(false);
      this.#accept(message);
    };
    socket.onclose = ({ code }) => {
      this.#refuse(new ApiError(code - 4000, complaint));
      if (!this.#open.signal.aborted) this.#drop();
    };
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      const socket = this.#socket;
      // Browsers log an error for a socket that is closed before it has opened.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    }
    this.#socket = null;
    this.#pinged = false;
  }

  #drop(): void {
    this.#hangUp();
    this.lost.set(true);
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.75 + Math.random() / 2));
  }

  /** A dead line can look open for minutes, and a lost push leaves no trace; so a quiet reader asks. */
  #checkLine(): void {
    if (this.#pinged) return this.#drop();
    if (!this.#pushed && !document.hidden) this.#catchUp();
    this.#pushed = false;
    this.#pinged = this.#socket !== null;
    this.#say({ ping: 1 });
  }
}
