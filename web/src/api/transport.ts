/** How the page reaches its tables: on a server (`http.ts`), or in the static site (`../site/`). */
import type { Update } from "./merge.ts";
import type { Hello, Move } from "./schema.ts";

export class ApiError extends Error {
  /** `status` is 0 when the server was not reached. `problems` are the faults of a pack that has several. */
  constructor(readonly status: number, message: string, readonly problems: string[] = []) {
    super(message);
  }

  /** Trying again may work. */
  get passing(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/** One of the requests of docs/http.md, with its path under `/api`. */
export interface Request {
  method: string;
  path: string;
  secret?: string | null;
  query?: Record<string, string | number>;
  body?: object;
}

/** Whoever follows a table along a line. */
export interface Reader {
  /** Who they are, and what they hold by now. */
  hello(): Hello;
  accept(update: Update): void;
  /** The table has ended the line. The reader closes it, unless trying again may help. */
  refuse(error: ApiError): void;
  /** Reads the table by a request. Resolves to whether that worked. */
  catchUp(): Promise<boolean>;
  setLost(lost: boolean): void;
}

/** It mends itself until it is closed. */
export interface Line {
  /**
   * Sends a move, and resolves to true once the reader has the update in which it counted.
   * With false it may have counted or not, and only the same move as a request can tell.
   */
  carry(move: Move): Promise<boolean>;
  close(): void;
}

export interface Transport {
  /** Resolves to the answer's JSON text, or rejects with an `ApiError`. */
  ask(request: Request): Promise<string>;
  listen(table: string, reader: Reader): Line;
}

/** Each entry point names its own once, before anything is drawn. */
export let transport: Transport;

export function travelBy(chosen: Transport): void {
  transport = chosen;
}

/** The error that the JSON text of a refusal stands for. */
export function refusal(status: number, text: string): ApiError {
  const { error, problems } = JSON.parse(text || "{}");
  return new ApiError(status, error ?? `The server answered ${status}.`, problems);
}
