/** Runs in the page: where Blocks' words and boxes lie over each other, leave the board's room, or are too small to read. */
export function wellFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const room = document.querySelector('.stage-host').getBoundingClientRect();
  const words = all('.blocks-label, .blocks-readouts dd').map((label) => {
    const range = new Range();
    range.selectNodeContents(label);
    const { x, y, width, height } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const spare = 0.2 * Number.parseFloat(getComputedStyle(label).fontSize);
    return { name: label.textContent, box: new DOMRect(x, y + spare, width, height - 2 * spare) };
  });
  const boxes = all('.blocks-well, .blocks-panel svg').map((part) => ({
    name: part.closest('div').classList[1],
    box: part.getBoundingClientRect(),
  }));
  const parts = [...words, ...boxes];
  const faults = [];
  parts.forEach(({ name, box: a }, index) => {
    const isOut =
      a.left < room.left - 1 || a.right > room.right + 1 || a.top < room.top - 1 || a.bottom > room.bottom + 1;
    if (isOut) faults.push(`${name}: outside the board's room`);
    for (const { name: other, box: b } of parts.slice(index + 1)) {
      const overlaps = a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      if (overlaps) faults.push(`${name}: over ${other}`);
    }
  });
  if (all('.blocks-next svg').length === 0) faults.push('no previews');
  for (const sheet of all('.blocks-panel svg')) {
    const least = sheet.closest('.blocks-rival') ? 2 : 4;
    if (sheet.getScreenCTM().a < least) faults.push(`${sheet.parentElement.classList[1]}: cells under ${least} px`);
  }
  return faults;
}
