/**
 * When the focused element goes, focus would fall to the top of the page. This hands it to the screen's
 * `[data-focus]`, or else its heading.
 */
export function guardFocus(root: Element): void {
  const observer = new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    (root.querySelector<HTMLElement>('[data-focus]') ?? root.querySelector('h1'))?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  // An element that is focused by script gets a focus ring only after a key has been pressed.
  addEventListener('keydown', () => document.documentElement.toggleAttribute('data-keys', true), {
    once: true,
    capture: true,
  });
}
