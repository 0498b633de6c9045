/** Runs once the next frame has been drawn, which is when an observer first reports. A hidden page draws none. */
export function afterPaint(act: () => void): void {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    act();
  });
  observer.observe(document.documentElement);
}

/** Lets a first frame reach the screen, and its pictures come. */
const SETTLE_MS = 50;

/** For work that the next screen need not wait for. */
export const whenShown = (act: () => void): void => afterPaint(() => setTimeout(act, SETTLE_MS));
