// Milliseconds from a move to the next prompt or event. `beside` is "nothing", "a hint" or "a busy core".
async ([beside, settle]) => {
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const busy = beside === "a busy core" ? new Worker("bare/busy.js") : null;
  if (beside === "a hint") document.querySelector("button[aria-label=Hint]").click();
  await pause(settle);
  document.querySelector("dialog[open]")?.close();
  await pause(settle);
  const version = () => document.querySelector("[data-version]").dataset.version;
  const buttons = document.querySelectorAll("button[data-action]");
  const before = version(), start = performance.now();
  buttons[Math.floor(Math.random() * buttons.length)].click();
  while (version() === before) await pause(2);
  const waited = performance.now() - start;
  busy?.terminate();
  return waited;
}
