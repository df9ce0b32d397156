/** Runs Python off the page's thread. It answers each request on the port that comes with it. */

async function start(folder: string): Promise<(request: string) => string> {
  const code = fetch(`${folder}sundown.zip`).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: folder });
  pyodide.unpackArchive(await code, "zip");
  return pyodide.pyimport("bridge").call;
}

let python: ReturnType<typeof start> | undefined;

addEventListener("message", async ({ data: { folder, request }, ports: [port] }: MessageEvent) => {
  try {
    const call = await (python ??= start(folder));
    port.postMessage(call(request));
  } catch (error) {
    console.error(error);
    port.postMessage(
      JSON.stringify({ error: "Python failed in this browser. Reload the page to try again" }),
    );
  }
});
