/** Runs in the page: text that is under 14 px, cut off, broken within a word, or lying over other text. */
export function textFaults() {
  const scope = document.querySelector('dialog') ?? document.querySelector('#app');
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const fault = (node, what) => faults.add(`${node.data.trim().slice(0, 40)}: ${what}`);
  const rectsOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  const ancestorsOf = (element) => [element, ...(element === scope ? [] : ancestorsOf(element.parentElement))];
  const lines = [];

  const isEnlarged = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  // What scrolls can be brought into view. Around a board nothing should have to, unless the text is enlarged.
  const SCROLLS_DOWN = `.page, .sheet-body, .map-scroll, .review${isEnlarged ? ', .result, .duo-card, .verdict, .praise, .alerts p' : ''}`;
  const SCROLLS_ACROSS = '.editor, .table';

  function checkClipping(node, rect) {
    let scrollsDown = false;
    let scrollsAcross = false;
    for (const box of ancestorsOf(node.parentElement)) {
      scrollsDown ||= box.matches(SCROLLS_DOWN);
      scrollsAcross ||= box.matches(SCROLLS_ACROSS);
      const isBounded = box.matches('button, .button, .key, .card, .continue, .stub, .pill');
      if (getComputedStyle(box).overflow === 'visible' && !isBounded) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isCutAcross = !scrollsAcross && (rect.left < left - 1 || rect.right > right + 1);
      if (isCutAcross || (!scrollsDown && (rect.top < top - 1 || rect.bottom > bottom + 1))) fault(node, 'cut off');
    }
  }

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    // The signs drop a station that has no room, marks lie over a board on purpose, and a player's name may be cut short.
    const isExempt = element.closest('.unseen, option, textarea, .jewels-signs :last-child, .board-float, .home .pill');
    if (!node.data.trim() || isExempt || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 14) fault(node, `${size} px`);
    if (element.closest('.pill') && /Zoë/.test(node.data)) continue;
    for (const { index, 0: word } of element.closest('.notation, .problem')
      ? []
      : node.data.matchAll(/[\p{sc=Latin}\p{sc=Devanagari}\d]{2,}/gu)) {
      const [first, ...rest] = rectsOf(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.top + size / 2)) fault(node, `${word} is broken`);
    }
    for (const line of rectsOf(node)) {
      // A line's box is taller than its letters.
      const rect = new DOMRect(line.x, line.y + line.height / 2 - size * 0.35, line.width, size * 0.7);
      checkClipping(node, rect);
      // Text may pass under what stays put while it scrolls, or floats over it.
      const layer = element.closest(
        `.home > .bar, .page-actions, .sheet-foot, .sheet-head, .map-next, .journey > .header, .annotations, .gate, .duo-card, .table tr > :first-child${isEnlarged ? ', .result > .primary, .result, .verdict, .praise, .review, .alerts' : ''}`,
      );
      lines.push({ node, rect, layer });
    }
  }
  lines.forEach(({ node, rect: a, layer }, index) => {
    for (const { node: other, rect: b, layer: its } of lines.slice(0, index)) {
      const overlaps = a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      if (overlaps && layer === its) fault(node, `over ${other.data.trim().slice(0, 20)}`);
    }
  });
  return [...faults];
}
