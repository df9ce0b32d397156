/** Runs `pack.py` in Pyodide, since bytecode must come from the Python that is to run it. */
import { loadPyodide } from "pyodide";

const [sources, target] = Deno.args;
// Without the columns that a traceback underlines, bytecode is a fifth smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.unpackArchive(await Deno.readFile(sources), "zip");
pyodide.runPython(await Deno.readTextFile(new URL("pack.py", import.meta.url)));
for (const name of ["sundown.bin", "files.bin", "python_stdlib.zip"]) {
  await Deno.writeFile(`${target}/${name}`, pyodide.FS.readFile(`/tmp/${name}`));
}
