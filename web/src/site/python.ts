/** Starts Python in a worker, with Sundown's code as `site/pack.py` has packed it. */

// deno-lint-ignore no-explicit-any
type Module = any;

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

let addLibrary: (name: string) => Promise<void>;
let forFiles: Promise<void> | null = null;

export const isAboutFiles = (request: string) => /"path":"\/packs\/|"pack":"data:/.test(request);

/** Gives a running Python the libraries for pack files, which most visits never need. */
export function addFileLibraries(): Promise<void> {
  return forFiles ??= addLibrary("files.bin").catch((fault) => {
    forFiles = null;
    throw fault;
  });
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
  addLibrary = async (name) => {
    pyodide.FS.writeFile(`${home}/${name}`, await fetchPacked(folder + name));
    pyodide.pyimport("sys").path.append(`${home}/${name}`);
  };
  return pyodide.pyimport(module);
}
