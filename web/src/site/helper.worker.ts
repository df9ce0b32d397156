/** Searches for the tables' worker, along the port that it is given. See `sundown/site/helpers.py`. */
import { importPython } from "./python.ts";

addEventListener("message", async ({ ports: [port] }: MessageEvent) => {
  const fail = (fault: unknown) => {
    port.postMessage({ fault: String(fault) });
    close();
  };
  try {
    const { work } = await importPython("sundown.site.helpers");
    port.postMessage({});
    port.onmessage = ({ data }) => {
      try {
        port.postMessage({ answer: work(data) });
      } catch (fault) {
        fail(fault);
      }
    };
  } catch (fault) {
    fail(fault);
  }
});
