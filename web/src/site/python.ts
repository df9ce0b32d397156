/** Starts Python in a worker, with Sundown's code as `site/pack.py` has packed it. */

// deno-lint-ignore no-explicit-any
type Module = any;

const folder = new URL("../python/", location.href).href;

async function fetchPacked(address: string): Promise<Uint8Array> {
  const packed = (await fetch(address)).body!.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** A line of JSON that lists each file's name and size, and then the files. */
async function fetchCode(address: string): Promise<[name: string, content: Uint8Array][]> {
  const bytes = await fetchPacked(address);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return files.map(([name, size]) => [name, bytes.subarray(at, at += size)]);
}

let running: Module;
let forFiles: Promise<void> | null = null;

/** Python gets the signal whose number another worker writes there. */
export const interruptBy = (signal?: Int32Array) => running.setInterruptBuffer(signal);

async function addLibrary(name: string): Promise<void> {
  const path = `${running.FS.cwd()}/${name}`;
  running.FS.writeFile(path, await fetchPacked(folder + name));
  running.pyimport("sys").path.append(path);
}

export const isAboutFiles = (request: string) => /"path":"\/packs\/|"pack":"data:/.test(request);

/** Gives a running Python the libraries for pack files, which most visits never need. */
export function addFileLibraries(): Promise<void> {
  return forFiles ??= addLibrary("files.bin").catch((fault) => {
    forFiles = null;
    throw fault;
  });
}

export async function importPython(module: string): Promise<Module> {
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
  running = pyodide;
  return pyodide.pyimport(module);
}
