// Milliseconds from a move to the next prompt or event.
async (hinted) => {
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  if (hinted) {
    [...document.querySelectorAll("button")].find((b) => /Hint/.test(b.ariaLabel ?? b.textContent)).click();
    await pause(150);
    document.querySelector("dialog[open]").close();
    await pause(50);
  }
  const version = () => document.querySelector("[data-version]").dataset.version;
  const before = version(), start = performance.now();
  document.querySelector("button[data-action]")?.click();
  while (version() === before) await pause(2);
  return performance.now() - start;
}
