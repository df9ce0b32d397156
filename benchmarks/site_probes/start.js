onmessage = async ({ data: folder }) => {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  postMessage((await loadPyodide({ indexURL: folder })).runPython("1"));
};
