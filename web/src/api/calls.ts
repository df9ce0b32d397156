/** All that the page can ask, of a server or of the static site's worker. See docs/http.md. */
import type { Update } from "./merge.ts";
import type * as S from "./schema.ts";
import { ApiError, type Request, transport } from "./transport.ts";

export { ApiError };

const RETRY_MS = [300, 1000, 2500, 5000];

type Secret = Request["secret"];
type Query = Record<string, string | number | null | undefined>;

/** The host's key, or a guest's token and the table that it is for. */
export interface Pass {
  secret: Secret;
  guest_at?: string;
}

/** How a game is being played, which steers the rules finder. */
export interface Playing {
  players?: number;
  options?: Record<string, boolean | number>;
}

function send(method: string, path: string, secret?: Secret, body?: object, query: Query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) =>
    (value ?? null) === null ? [] : [[name, value]]
  );
  return transport.ask({ method, path, secret, body, query: Object.fromEntries(given) });
}

export async function call<T>(...request: Parameters<typeof send>): Promise<T> {
  return JSON.parse(await send(...request) || "null");
}

function get<T>(path: string, query?: Query, secret?: Secret): Promise<T> {
  return call("GET", path, secret, undefined, query);
}

/** For requests that count once, however often they arrive. */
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

// `randomUUID` is missing on plain HTTP.
export const randomText = () => crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-");

export const api = {
  catalog: () => get<S.Catalog>("/games"),
  check: (setup: S.Setup, key: Secret) => call<S.CheckedSetup>("POST", "/games/check", key, setup),
  fit: (draft: S.Fit) => call<S.FittedSetup>("POST", "/games/fit", null, draft),
  rules: (game: string, q?: string, { players, options = {} }: Playing = {}) => {
    const settings = Object.entries(options).map((option) => option.join("=")).join();
    return get<S.Rules>(`/games/${game}/rules`, { q, players, options: settings || null });
  },
  ownPacks: (game: string) => get<S.OwnPacks>(`/games/${game}/packs`),
  readPack: (upload: S.PackUpload, key: Secret) => call<S.OpenedPack>("POST", "/packs/read", key, upload),
  writePack: (wanted: S.PackDownload, key: Secret) => call<S.PackFile>("POST", "/packs/write", key, wanted),
  deals: (date: string, days: number) => get<S.Deals>(`/daily/${encodeURIComponent(date)}`, { days }),
  openDeal: (date: string, name: string, { secret, guest_at }: Pass) =>
    call<S.DealTable>("POST", `/daily/${date}/table`, secret, { name }, { guest_at }),
  yardstick: (date: string, level: string, moves: S.Yardstick["moves"], { secret, guest_at }: Pass) =>
    insist(() =>
      call<S.Yardstick>("POST", `/daily/${date}/yardstick`, secret, { level, moves }, { guest_at })
    ),
  companions: () => get<S.Companions>("/companions"),
  companion: (game: string, request: S.CompanionRequest) =>
    call<S.CompanionAnswer>("POST", `/companions/${game}`, null, request),
  server: (key: Secret) => get<S.ServerInfo>("/server", {}, key),
  openNetwork: (key: string) => call<S.ServerInfo>("POST", "/server/lan", key),
  create: (setup: S.Setup, key: Secret) => call<S.Created>("POST", "/tables", key, setup),
  ownTables: (tokens: S.OwnTables["tokens"]) => call<S.TableList>("POST", "/tables/own", null, { tokens }),
  tables: (ids: string[]) => get<S.TableList>("/tables", { ids: ids.join() }),
  allTables: (key: string) => get<S.TableList>("/tables", {}, key),
  clearTables: (which: S.Clear, key: string) => call<S.Cleared>("POST", "/tables/clear", key, which),
  openRecord: (record: string, key: Secret) => call<S.Replay>("POST", "/replays", key, { record }),
  frames: (id: string, seat: number | "all" | null, start: number, count: number) =>
    get<S.Frames>(`/replays/${id}/frames`, { seat, start, count, patches: 1 }),
  review: (id: string, seat: number) =>
    insist(() => call<S.Review>("POST", `/replays/${id}/review`, null, { seat })),
};

/** The events that a reader already holds. With the version that it has, the answer may be a patch. */
export type Held = { since: number; log: number | null; have?: number };

/** One table's calls, as the holder of `secret`. */
export function tableApi(id: string, secret?: Secret) {
  const table = `/tables/${encodeURIComponent(id)}`;
  const ask = <T = S.TableAnswer>(method: string, path: string, body?: object, query?: Query) =>
    call<T>(method, table + path, secret, body, query);
  return {
    read: (held?: Held) => ask("GET", "", undefined, held),
    move: (move: S.Move, held: Held) => insist(() => ask<Update>("POST", "/moves", move, held)),
    back: (prompt: string, held: Held) => insist(() => ask("POST", "/back", { prompt }, held)),
    join: (join: S.Join & { retry_key: string }) => insist(() => ask<S.Seated>("POST", "/seats", join)),
    ready: (round: number, ready: boolean) => insist(() => ask("POST", "/ready", { round, ready })),
    goOn: () => ask("POST", "/go-on", {}),
    gather: (tokens: string[]) => ask<S.Gathered>("PUT", "/device", { tokens }),
    moveHere: (retry_key: string) => insist(() => ask<S.Moved>("POST", "/device", { retry_key })),
    makeHost: (person: number) => ask("POST", `/people/${person}/host`, {}),
    seatPerson: (person: number, seat: number) => ask("PUT", `/people/${person}/seat`, { seat }),
    removePerson: (person: number) => ask("DELETE", `/people/${person}`),
    games: () => ask<S.PastGames>("GET", "/games"),
    hint: (prompt: string) => ask<S.Hint>("POST", "/hint", { prompt }),
    allowHints: (allowed: boolean) => ask("PUT", "/hints", { allowed }),
    pause: (paused: boolean) => ask("POST", "/pause", { paused }),
    setUp: (setup: S.NextSetup) => ask("PUT", "/setup", setup),
    start: (start: S.Start) => ask("POST", "/start", start),
    rematch: (round: number, swap = false) => ask("POST", "/rematch", { round, swap }),
    setPlayer: (seat: number, player: string) => ask("PUT", `/seats/${seat}`, { player }),
    rename: (seat: number, name: string) => ask("PUT", `/seats/${seat}/name`, { name }),
    chooseRole: (seat: number, role: string | null) => ask("PUT", `/seats/${seat}/role`, { role }),
    swap: (seat: number, other: number) => ask("POST", `/seats/${seat}/swap`, { other }),
    leave: (seat: number) => ask("DELETE", `/seats/${seat}`),
    invitation: () => ask<S.Invitation>("GET", "/invitation"),
    qrCode: () => ask<S.QrCode>("GET", "/invitation/squares", undefined, { move: 1 }),
    outcome: (round: number) => ask<S.Outcome>("GET", "/outcome", undefined, { round }),
    replay: (round: number) => ask<S.Replay>("POST", "/replay", undefined, { round }),
    /** As text, since its seed is too large for a number here. */
    record: (round: number) => send("GET", `${table}/record`, secret, undefined, { round }),
    resign: (round: number) => insist(() => ask("POST", "/resign", { round })),
    say: (text: string) => ask("POST", "/chat", { text }),
    subscribe: (subscription: S.Subscription) => ask<null>("PUT", "/notices", subscription),
    unsubscribe: () => ask<null>("DELETE", "/notices"),
    remove: () => ask<null>("DELETE", ""),
  };
}

export type TableApi = ReturnType<typeof tableApi>;
