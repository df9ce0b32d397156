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
  layout: (game: string) => call<S.Layout>("GET", `/workshop/${game}`, hostKey()),
  draft: (game: string, pack: Table) =>
    call<S.Drafted>("POST", `/workshop/${game}/draft`, hostKey(), { pack }),
  check: (pack: KeptPack) => about<S.Inspection>(pack, "check"),
  faces: (pack: KeptPack, shelf: string) => about<S.Faces>(pack, "faces", { shelf }),
  proof: (pack: KeptPack, shelf: string, entry: Table) => about<S.Proof>(pack, "proof", { shelf, entry }),
  pack: (pack: KeptPack) => about<S.Packed>(pack, "pack", { name: pack.name }),
  trial: (pack: KeptPack, stint: Omit<S.Trying, "draft">) => about<S.Stint>(pack, "trial", stint),
};
