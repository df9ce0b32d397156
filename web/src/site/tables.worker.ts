/** Runs the tables. Only a reader's own answers leave it for the page. See `sundown/site/bridge.py`. */
import { worded } from "../device/database.ts";
import type { Lane, ToPage, ToWorker } from "./messages.ts";
import { addFileLibraries, importPython, isAboutFiles } from "./python.ts";
import { openShelf } from "./shelf.ts";

const NOT_FETCHED = JSON.stringify({ error: "a part of Sundown is missing here: go online and try again" });

const tell = (message: ToPage, transfer: Transferable[] = []) => postMessage(message, { transfer });

const SIGINT = 2;

/** A `Helper`, which is started when it is first needed, and again after it has failed. */
function helper(lane: Lane) {
  let port: MessagePort | null = null;
  const waiting: { resolve(answer: string): void; reject(fault: Error): void }[] = [];
  // A busy worker hears no message, but it can watch shared memory. That would slow a bot's search.
  const signal = lane === "advice" && self.crossOriginIsolated
    ? new Int32Array(new SharedArrayBuffer(4))
    : null;
  function start(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { answer, fault } }) => {
      if (!fault) return waiting.shift()?.resolve(answer);
      port = null;
      for (const job of waiting.splice(0)) job.reject(new Error(fault));
    };
    tell({ kind: "helper", lane }, [port2]);
    return port1;
  }
  return {
    work(job: string) {
      signal?.fill(0);
      (port ??= start()).postMessage({ job, signal });
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    stop: () => void signal?.fill(SIGINT),
  };
}

const bridge = importPython("sundown.site.bridge").then((module) => {
  const made = module.Bridge({
    shelf: openShelf({
      taken: (id) => made.give_up(id),
      written: (fault) => tell({ kind: "storage", trouble: fault ? worded(fault).message : null }),
    }),
    bots: helper("bots"),
    advice: helper("advice"),
    reply: (number: number, status: number, text: string) => tell({ kind: "reply", number, status, text }),
  });
  tell({ kind: "started" });
  return made;
});

/** Python did not start, or has died. Its own errors never come this far. */
function fail(fault: unknown): void {
  console.error(fault);
  tell({ kind: "failed" });
}

bridge.catch(fail);
addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  bridge.then(async (python) => {
    if (data.kind === "ask" && isAboutFiles(data.request)) {
      const { number, request } = data;
      await addFileLibraries().then(
        () => python.ask(number, request),
        () => tell({ kind: "reply", number, status: 503, text: NOT_FETCHED }),
      );
    } else if (data.kind === "ask") python.ask(data.number, data.request);
    else if (data.kind === "listen") python.listen(data.number, data.table, data.hello);
    else python.hang_up(data.number);
  }).catch(fail);
});
