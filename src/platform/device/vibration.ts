import type { MoveSize } from '../../core/contract/cue';

/** Milliseconds on and off, in turn. A great move's builds up to its hit. */
const PATTERNS: Readonly<Record<MoveSize, number[]>> = {
  plain: [8],
  good: [12, 60, 20],
  great: [10, 40, 16, 40, 70, 60, 24],
};

/** Desktop browsers and Firefox for Android have the function, and it does nothing. */
export const canVibrate = (): boolean =>
  'vibrate' in navigator && navigator.maxTouchPoints > 0 && !/Firefox|Windows|CrOS/.test(navigator.userAgent);

export function vibrate(size: MoveSize): void {
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(PATTERNS[size]);
}
