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
  // Such places get a ring only once a keyboard is in use.
  addEventListener('keydown', () => document.documentElement.toggleAttribute('data-keys', true), {
    once: true,
    capture: true,
  });
}
