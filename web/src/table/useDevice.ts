/** Who plays on this device, and as which of them it reads the table. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableApi } from "../api/calls.ts";
import { Connection, type Table } from "../api/connection.ts";
import type { Person } from "../api/schema.ts";
import { dropToken, useTokens } from "../app/places.ts";
import { gameEntry } from "../app/server.ts";
import { toast } from "../app/Toast.tsx";
import { useStore } from "../ui/store.ts";

const RETRY_MS = 2000;

export type Local = Person & { token: string };

/** Each token's person. A token that has ended is dropped by itself, and the others go on. */
function usePeople(id: string, tokens: string[], table: Table | null): Local[] | null {
  const [ids, setIds] = useState<Record<string, number | null>>({});
  const own = table?.people.find((person) => person.id === table.person);
  // Somebody who is left alone on a shared device must be known to have it to themselves.
  const asking = !!table && (tokens.length > 1 || !!own?.shared);
  useLayoutEffect(() => {
    if (!asking) return;
    let wanted = true, timer = 0;
    const ask = () =>
      tableApi(id).gather(tokens).then(({ people }) => {
        if (!wanted) return;
        setIds(Object.fromEntries(tokens.map((token, at) => [token, people[at]])));
        tokens.filter((_, at) => people[at] === null).forEach((token) => dropToken(id, token));
      }, () => timer = wanted ? setTimeout(ask, RETRY_MS) : 0);
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asking, tokens.join(), table?.people.map((person) => person.id).join()]);
  if (!table) return null;
  if (tokens.length < 2) return own && tokens.length ? [{ ...own, token: tokens[0] }] : [];
  if (!tokens.every((token) => token in ids)) return null;
  return tokens.flatMap((token) =>
    table.people.filter((person) => person.id === ids[token]).map((person) => ({ ...person, token }))
  );
}

/** The people here whose hands must be kept from each other now. */
export function rivals(table: Table, people: Local[]): Local[] {
  const seated = people.filter(({ seat }) => seat !== null);
  return table.view && !table.result && !gameEntry(table.game)?.live && seated.length > 1 ? seated : [];
}

export function useDevice(id: string, television: boolean) {
  const held = useTokens(id);
  const tokens = television ? [] : held;
  const shared = tokens.length > 1;
  const [reader, setReader] = useState<string | null>(null);
  const token = shared ? tokens.find((token) => token === reader) ?? null : tokens[0] ?? null;
  const [attempt, setAttempt] = useState(0);
  const connection = useMemo(() => new Connection(id, token, tokens), [token, tokens.join(), attempt]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  const table = useStore(connection.table);
  const refusal = useStore(connection.refusal);
  const people = usePeople(id, tokens, table);

  useLayoutEffect(() => {
    if (refusal?.status !== 401 || !token) return;
    toast(
      shared
        ? "A seat has left this device."
        : "That seat has moved to another device or been given up, so you are watching.",
    );
    dropToken(id, token);
  }, [refusal]);

  return { connection, table, refusal, people, shared, setReader, retry: () => setAttempt(attempt + 1) };
}
