/** Lets the frame reach the screen, and its pictures come. */
const AFTER_PAINT_MS = 50;

/** For work that the next picture need not wait for. */
export function afterPaint(act: () => void): void {
  requestAnimationFrame(() => setTimeout(act, AFTER_PAINT_MS));
}
