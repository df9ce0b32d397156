// What a player could not read or reach without scrolling the page or the board. For `Device.check_sight`.
([left, right, bottom]) => {
  const SMALLEST_TEXT = 12, FINGER = 44;
  const faults = new Set();
  const board = document.querySelector(".board-box");
  const frames = [document.scrollingElement, document.querySelector(".table-main"), board].filter(Boolean);

  const page = document.scrollingElement;
  if (board && page.scrollHeight > innerHeight) faults.add("the page scrolls down");
  if (frames.some((box) => box.scrollWidth > box.clientWidth + 1)) faults.add("the page scrolls sideways");

  for (const button of document.querySelectorAll("button[data-action]")) {
    const name = `"${button.ariaLabel ?? button.textContent}"`;
    // A row or a map within the board may scroll to it, but the board itself may not.
    button.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    for (const frame of frames) frame.scrollTo({ top: 0, left: 0, behavior: "instant" });
    const box = button.getBoundingClientRect();
    const x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (!button.contains(document.elementFromPoint(x, y))) faults.add(`${name} is covered or out of sight`);
    else if (x < left || x > innerWidth - right || y > innerHeight - bottom) faults.add(`${name} is under the notch`);
    if (Math.min(button.offsetWidth, button.offsetHeight) < FINGER) faults.add(`${name} is under ${FINGER} px`);
  }

  // Lettering within a drawing is part of the picture.
  const texts = document.createTreeWalker(board ?? document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const words = texts.currentNode.data.trim(), holder = texts.currentNode.parentElement;
    if (!words || holder.closest("svg, .sr-only") || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    const where = holder.closest("[class]").className;
    if (size && size < SMALLEST_TEXT - 0.05) faults.add(`text in "${where}" is ${size.toFixed(1)} px`);
  }
  return [...faults];
}
