/** The server's routes. See docs/http.md. */
import type * as S from "./schema.ts";

const TIMEOUT_MS = 20_000;
const RETRY_MS = [300, 1000, 2500, 5000];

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

type Secret = string | null | undefined;

async function call<T>(method: string, path: string, secret?: Secret, body?: object): Promise<T> {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  let response: Response, text: string;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(`/api${path}`, { method, headers, signal, body: body && JSON.stringify(body) });
    text = await response.text();
  } catch {
    throw new ApiError(0, "The server cannot be reached. Is Sundown still running?");
  }
  const answer = response.headers.get("Content-Type")?.includes("json") && text ? JSON.parse(text) : null;
  if (response.ok) return answer;
  throw new ApiError(
    response.status,
    answer?.error ?? `The server answered ${response.status}.`,
    answer?.problems,
  );
}

/** For requests that the server applies once, however often they arrive. */
async function insist<T>(request: () => Promise<T>): Promise<T> {
  for (const pause of RETRY_MS) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return request();
}

function query(values: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

// `randomUUID` is missing on plain HTTP.
const randomText = () => crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-");

export const api = {
  catalog: () => call<S.Catalog>("GET", "/games"),
  check: (setup: S.Setup, key: Secret) => call<S.CheckedSetup>("POST", "/games/check", key, setup),
  rules: (game: string, q?: string) => call<S.Rules>("GET", `/games/${game}/rules${query({ q })}`),
  companions: () => call<S.Companions>("GET", "/companions"),
  companion: (game: string, request: S.CompanionRequest) =>
    call<S.CompanionAnswer>("POST", `/companions/${game}`, null, request),
  server: () => call<S.ServerInfo>("GET", "/server"),
  openNetwork: (key: string) => call<S.ServerInfo>("POST", "/server/lan", key),
  create: (setup: S.Setup, key: Secret) => call<S.Created>("POST", "/tables", key, setup),
  tables: (ids: string[]) => call<S.TableList>("GET", `/tables${query({ ids: ids.join() })}`),
  allTables: (key: string) => call<S.TableList>("GET", "/tables", key),
  openRecord: (record: string, key: Secret) => call<S.Replay>("POST", "/replays", key, { record }),
  frames: (id: string, seat: number | "all" | null, start: number, count: number) =>
    call<S.Frames>("GET", `/replays/${id}/frames${query({ seat, start, count })}`),
  review: (id: string, seat: number) =>
    insist(() => call<S.Review>("POST", `/replays/${id}/review`, null, { seat })),
};

/** The events that a reader already holds. */
export type Held = { since: number; log: number | null };

/** One table's routes, as the holder of `secret`. */
export function tableApi(id: string, secret?: Secret) {
  const ask = <T = S.TableAnswer>(method: string, path: string, body?: object) =>
    call<T>(method, `/tables/${encodeURIComponent(id)}${path}`, secret, body);
  return {
    read: (held?: Held) => ask("GET", query({ ...held })),
    move: (move: S.Move, held: Held) => insist(() => ask("POST", `/moves${query(held)}`, move)),
    back: (prompt: string, held: Held) => insist(() => ask("POST", `/back${query(held)}`, { prompt })),
    join(join: S.Join) {
      const once = { ...join, retry_key: randomText() };
      return insist(() => ask<S.Seated>("POST", "/seats", once));
    },
    hint: (prompt: string) => ask<S.Hint>("POST", "/hint", { prompt }),
    allowHints: (allowed: boolean) => ask("PUT", "/hints", { allowed }),
    pause: (paused: boolean) => ask("POST", "/pause", { paused }),
    setUp: (setup: S.NextSetup) => ask("PUT", "/setup", setup),
    start: (start: S.Start) => ask("POST", "/start", start),
    rematch: (round: number) => ask("POST", "/rematch", { round }),
    setPlayer: (seat: number, player: string) => ask("PUT", `/seats/${seat}`, { player }),
    rename: (seat: number, name: string) => ask("PUT", `/seats/${seat}/name`, { name }),
    swap: (seat: number, other: number) => ask("POST", `/seats/${seat}/swap`, { other }),
    leave: (seat: number) => ask("DELETE", `/seats/${seat}`),
    invitation: () => ask<S.Invitation>("GET", "/invitation"),
    qrCode: () => ask<S.QrCode>("GET", "/invitation/squares"),
    replay: (round: number) => ask<S.Replay>("POST", `/replay${query({ round })}`),
    remove: () => ask<null>("DELETE", ""),
  };
}

export type TableApi = ReturnType<typeof tableApi>;
