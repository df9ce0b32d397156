/** Starts Python in a worker, with Sundown's code as `site/pack.py` has packed it. */

// deno-lint-ignore no-explicit-any
type Module = any;

/** A line of JSON that lists each file's name and size, and then the files. */
async function fetchCode(address: string): Promise<[name: string, content: Uint8Array][]> {
  const packed = (await fetch(address)).body!.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return files.map(([name, size]) => [name, bytes.subarray(at, at += size)]);
}

export async function importPython(module: string): Promise<Module> {
  const folder = new URL("../python/", location.href).href;
  const [pyodide, files] = await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: folder })
    ),
    fetchCode(`${folder}sundown.bin`),
  ]);
  const home = pyodide.FS.cwd();
  for (const path of new Set(files.map(([name]) => name.replace(/[^/]*$/, "")))) {
    pyodide.FS.mkdirTree(`${home}/${path}`);
  }
  for (const [name, content] of files) pyodide.FS.writeFile(`${home}/${name}`, content, { canOwn: true });
  return pyodide.pyimport(module);
}
