// The longest wait for a frame, in so many milliseconds from the table's first drawing.
async (ms) => {
  const frame = () => new Promise((resume) => requestAnimationFrame(() => resume(performance.now())));
  await frame();
  const start = await frame();
  let last = start, longest = 0;
  while (last < start + ms) {
    const now = await frame();
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  return longest;
}
