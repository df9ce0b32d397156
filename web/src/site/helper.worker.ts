/** Searches for the tables' worker, along the port that it is given. See `sundown/site/helpers.py`. */
import { importPython, interruptBy } from "./python.ts";

addEventListener("message", async ({ ports: [port] }: MessageEvent) => {
  const fail = (fault: unknown) => {
    port.postMessage({ fault: String(fault) });
    close();
  };
  try {
    const { work } = await importPython("sundown.site.helpers");
    port.onmessage = ({ data: { job, signal } }) => {
      try {
        if (signal) interruptBy(signal);
        port.postMessage({ answer: work(job) });
      } catch (fault) {
        // Nobody waits for a job that has been stopped.
        if ((fault as { type?: string }).type === "KeyboardInterrupt") port.postMessage({ answer: "" });
        else fail(fault);
      } finally {
        if (signal) interruptBy(undefined);
      }
    };
  } catch (fault) {
    fail(fault);
  }
});
