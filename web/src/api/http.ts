/** The transport to a server: requests by HTTP, and lines by WebSocket. */
import type { Move } from "./schema.ts";
import { ApiError, type Line, type Reader, refusal, type Request, type Transport } from "./transport.ts";

const TIMEOUT_MS = 20_000;
const HEARTBEAT_MS = 5000;
const CARRY_MS = 1000;
const LONGEST_PAUSE_MS = 4000;

async function ask({ method, path, secret, query = {}, body }: Request): Promise<string> {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  const search = String(
    new URLSearchParams(Object.entries(query).map(([name, value]) => [name, `${value}`])),
  );
  let response: Response, text: string;
  try {
    const options = { method, headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
    response = await fetch(`/api${path}${search && `?${search}`}`, {
      ...options,
      body: JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, "The server cannot be reached. Is Sundown still running?");
  }
  // A proxy in between may answer with a page of its own.
  const json = response.headers.get("Content-Type")?.includes("json") ? text : "";
  if (response.ok) return json;
  throw refusal(response.status, json);
}

class SocketLine implements Line {
  #socket: WebSocket | null = null;
  #failures = 0;
  #pinged = false;
  #retry = 0;
  #heartbeat = 0;
  #carrying: { prompt: string; settle(counted: boolean): void } | null = null;
  #open = new AbortController();

  constructor(readonly table: string, readonly reader: Reader) {
    this.#connect();
    this.#awaitQuiet();
    const { signal } = this.#open;
    const wake = () => this.#socket ? reader.catchUp() : this.#reconnect();
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  }

  carry(move: Move): Promise<boolean> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(false);
    this.#say(move);
    return new Promise((settle) => {
      this.#carrying = { prompt: move.prompt, settle };
      setTimeout(settle, CARRY_MS, false);
    });
  }

  close(): void {
    this.#open.abort();
    clearInterval(this.#heartbeat);
    this.#hangUp();
  }

  #say(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect(): void {
    this.#hangUp();
    const path = `/api/tables/${encodeURIComponent(this.table)}/live`;
    const socket = this.#socket = new WebSocket(location.origin.replace("http", "ws") + path);
    let complaint = "";
    socket.onopen = () => this.#say({ ...this.reader.hello(), probes: true });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#pinged = false;
      if ("probe" in message) this.#say(message);
      if ("error" in message) complaint = message.error;
      if (!("version" in message)) return;
      const { moved, ...update } = message;
      this.#awaitQuiet();
      this.#failures = 0;
      this.reader.setLost(false);
      this.reader.accept(update);
      const carrying = this.#carrying;
      if (carrying && carrying.prompt !== update.prompt?.id) carrying.settle(carrying.prompt === moved);
    };
    socket.onclose = ({ code }) => {
      this.reader.refuse(new ApiError(code - 4000, complaint));
      if (!this.#open.signal.aborted) this.#drop();
    };
  }

  /** Firefox delays each WebSocket by more after one has failed, so a request tries the way first. */
  async #reconnect(): Promise<void> {
    const reached = await this.reader.catchUp();
    if (this.#open.signal.aborted || this.#socket) return;
    if (reached) this.#connect();
    else this.#drop();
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
    this.#carrying?.settle(false);
  }

  #drop(): void {
    this.#hangUp();
    this.reader.setLost(true);
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#reconnect(), pause * (0.75 + Math.random() / 2));
  }

  #awaitQuiet(): void {
    clearInterval(this.#heartbeat);
    this.#heartbeat = setInterval(() => this.#checkLine(), HEARTBEAT_MS);
  }

  /** A dead line can look open for minutes, and a lost push leaves no trace; so a quiet reader asks. */
  #checkLine(): void {
    if (this.#pinged) return this.#drop();
    // Without a socket too, as the request that is to try the way may hang.
    if (!document.hidden) void this.#reconnect();
    this.#pinged = this.#socket !== null;
    this.#say({ ping: 1 });
  }
}

export const http: Transport = { ask, listen: (table, reader) => new SocketLine(table, reader) };
