// The one place that asks the browser for animation frames. It asks only while something waits for one.
import { nextTask } from '../platform/device/next-task';

/** Lets a first frame reach the screen, and its pictures come. */
const SETTLE_MS = 50;

const draws = new Set<() => void>();
let afterwards: (() => void)[] = [];
let isRequested = false;
let isAnsweringTouch = false;

function runFrame(): void {
  const due = [...draws];
  const waiting = afterwards;
  draws.clear();
  afterwards = [];
  isRequested = false;
  // The browser paints in this same task, so the next one follows the paint.
  if (waiting.length > 0) nextTask(() => waiting.forEach((act) => act()));
  for (const draw of due) draw();
}

function request(): void {
  if (!isRequested) requestAnimationFrame(runFrame);
  isRequested = true;
}

/** Calls `draw` once in the next frame, however often it is asked for. */
export function inNextFrame(draw: () => void): void {
  draws.add(draw);
  request();
}

/** Runs once the next frame has been painted. A hidden page paints none. */
export function afterPaint(act: () => void): void {
  afterwards.push(act);
  request();
}

/** For work that a new screen need not wait for. */
export const whenShown = (act: () => void): void => afterPaint(() => setTimeout(act, SETTLE_MS));

/** Keeps the next frame for the board's answer to a touch. */
export function answerTouch(): void {
  if (!isAnsweringTouch) afterPaint(() => (isAnsweringTouch = false));
  isAnsweringTouch = true;
}

/** Runs work on the rest of the screen at once or, after a touch, when the board has answered it. */
export function afterBoard(act: () => void): void {
  if (isAnsweringTouch) afterPaint(act);
  else queueMicrotask(act);
}
