import type { Point } from '../core/cell';
import { afterPaint } from './frame-loop';
import { addElement } from './dom';

export const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.3, 1)';
export const SPRING = 'cubic-bezier(0.3, 1.5, 0.5, 1)';

let reducedMotion: MediaQueryList | undefined;

export const prefersStillness = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** Decorates a change that has already been made, so skipping or interrupting it leaves the right picture. */
export function animate(
  element: Element,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return prefersStillness() ? undefined : element.animate(frames, options);
}

/** Removes an element after a last animation. */
export function animateAway(element: Element, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  const animation = animate(element, frames, { fill: 'both', ...options });
  if (!animation) return element.remove();
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** The transform that puts a `.tile` on a cell, or between cells. */
export const translation = ({ x, y }: Point): string => `translate(${x * 100}%, ${y * 100}%)`;

/** Floats words, such as points, up from a cell. They need a layout, so the move that earned them is painted first. */
export const floatText = (layer: HTMLElement, cell: Point, text: string): void =>
  afterPaint(() => addFloat(layer, cell, text));

function addFloat(layer: HTMLElement, cell: Point, text: string): void {
  const tile = addElement(layer, 'div', 'tile board-float');
  tile.textContent = text;
  const at = (rise: number): string => `${translation(cell)} translateY(${-rise}px)`;
  const frames = [
    { transform: `${at(0)} scale(0.6)`, opacity: 0 },
    { transform: at(10), opacity: 1, offset: 0.15 },
    { transform: at(30), opacity: 1, offset: 0.7 },
    { transform: at(42), opacity: 0 },
  ];
  animateAway(tile, frames, { duration: 800 });
}
