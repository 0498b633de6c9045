/** Turns the part of a motion's time that has gone into the part of its way. */
export type Ease = (part: number) => number;

export const steady: Ease = (part) => part;
export const easeOut: Ease = (part) => 1 - (1 - part) ** 2;
export const strongEaseOut: Ease = (part) => 1 - (1 - part) ** 4;
/** Distance grows as the square of time, so pieces that fall different distances keep in step. */
export const freeFall: Ease = (part) => part ** 2;
export const smooth: Ease = (part) => part * part * (3 - 2 * part);
/** Very slow at both ends. */
export const lingering: Ease = (part) => part ** 3 / (part ** 3 + (1 - part) ** 3);
export const overshoot: Ease = (part) => 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2;

// For elements, which the browser animates.
export const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.3, 1)';
export const SPRING = 'cubic-bezier(0.3, 1.5, 0.5, 1)';
