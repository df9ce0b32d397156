/** What the workshop asks of Python. See docs/http.md. */
import { call } from "../api/calls.ts";
import { hostKey } from "../app/server.ts";
import type { KeptPack } from "../device/database.ts";
import type { Table } from "./drafts.ts";
import type * as S from "./schema.ts";

function about<T>({ game, draft }: KeptPack, path: string, body: object = {}): Promise<T> {
  return call("POST", `/workshop/${game}/${path}`, hostKey(), { draft, ...body });
}

export const bench = {
  layout: (game: string) => call<S.Layout>("GET", `/workshop/${game}`),
  open: (source: S.Source) => call<S.Opened>("POST", "/workshop/drafts", hostKey(), source),
  check: (pack: KeptPack) => about<S.Verdict>(pack, "check"),
  faces: (pack: KeptPack, shelf: string) => about<S.Faces>(pack, "faces", { shelf }),
  proof: (pack: KeptPack, shelf: string, entry: Table) => about<S.Proof>(pack, "proof", { shelf, entry }),
  write: (pack: KeptPack, kind: "toml" | "xlsx") => about<S.Written>(pack, "file", { name: pack.name, kind }),
  trial: (pack: KeptPack, stint: Omit<S.Trying, "draft">) => about<S.Stint>(pack, "trial", stint),
};
