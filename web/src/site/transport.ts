/** The transport of the static site: requests and lines go to Python in a worker. */
import { refusal, type Transport } from "../api/transport.ts";
import { sentence } from "../app/Notice.tsx";
import { askToKeep } from "../device/database.ts";
import { Store } from "../ui/store.ts";
import type { ToPage, ToWorker } from "./messages.ts";

const RELISTEN_MS = 500;

/** By path, from `fixed_answers` in `sundown/site/bridge.py`. The build writes them in. */
declare const FIXED_ANSWERS: Record<string, string>;

export const python = new Store<"starting" | "started" | "failed">("starting");
/** The paths of the requests that the reader has made while Python starts. */
export const awaited = new Store<string[]>([]);
export const storageTrouble = new Store<string | null>(null);

/** Python starts once `installed` has resolved. Until then, requests wait. */
export function workerTransport(installed: Promise<void>): Transport {
  const listeners = new Map<number, (status: number, text: string) => void>();
  const helpers = new Map<string, Worker>();
  let count = 0, askedToKeep = false;

  function hear({ data, ports }: MessageEvent<ToPage>): void {
    if (data.kind === "reply") listeners.get(data.number)?.(data.status, data.text);
    else if (data.kind === "storage") storageTrouble.set(data.trouble);
    else if (data.kind !== "helper") python.set(data.kind);
    else {
      const helper = new Worker(new URL("./helper.worker.ts", import.meta.url), { type: "module" });
      helper.postMessage(null, [...ports]);
      helpers.set(data.lane, helper); // A worker that nothing holds may be collected.
    }
  }

  const worker = installed.then(() => {
    const started = new Worker(new URL("./tables.worker.ts", import.meta.url), { type: "module" });
    started.onmessage = hear;
    started.onerror = () => python.set("failed");
    return started;
  });
  const say = (message: ToWorker) => void worker.then((started) => started.postMessage(message));

  return {
    ask({ method, path, secret, query, body }) {
      if (method === "GET" && path in FIXED_ANSWERS) return Promise.resolve(FIXED_ANSWERS[path]);
      if (method === "POST" && !askedToKeep) {
        askedToKeep = true;
        askToKeep();
      }
      if (python.value === "starting") awaited.set([...awaited.value, `${method} ${path}`]);
      const number = count++;
      say({
        kind: "ask",
        number,
        request: JSON.stringify({ method, path, secret, values: { ...query, ...body } }),
      });
      return new Promise((resolve, reject) =>
        listeners.set(number, (status, text) => {
          listeners.delete(number);
          if (status === 200) resolve(text);
          else reject(refusal(status, text));
        })
      );
    },

    listen(table, reader) {
      let number = 0, retry = 0;
      const close = () => {
        clearTimeout(retry);
        if (listeners.delete(number)) say({ kind: "hang up", number });
      };
      const open = () => {
        number = count++;
        say({ kind: "listen", number, table, hello: JSON.stringify(reader.hello()) });
        listeners.set(number, (status, text) => {
          if (status === 200) return reader.accept(JSON.parse(text));
          const error = refusal(status, text);
          if (error.passing) storageTrouble.set(sentence(error.message));
          close();
          retry = setTimeout(open, RELISTEN_MS);
          reader.refuse(error);
        });
      };
      open();
      return { close, carry: () => Promise.resolve(false) };
    },
  };
}
