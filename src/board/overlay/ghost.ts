import { type Point } from '../../core/cell';
import type { GhostTouch } from '../../core/contract/journey';
import { addShape } from '../dom';
import { prefersStillness } from '../motion';
import type { Geometry } from './geometry';
import { centreOf } from './shapes';

const HAND = 'M14 26V5a4.5 4.5 0 019 0v12l16 3.5a6 6 0 014.5 7L40 44H19L4.5 27.5a4 4 0 015.5-5.5z';
const BEAT_MS = 367;
const FLICK_MS = 120;
/** The finger's scale. */
const LIFTED = 1.2;
const PRESSED = 0.95;
/** How far from the middle of the screen a tap on one half lands, in CSS pixels. */
const OFF_CENTRE = 48;

/** Where the finger gets to, and how long it takes. */
interface Pose {
  readonly at: Point;
  readonly scale: number;
  readonly ms: number;
  readonly isHidden?: boolean;
}

/** The pads are laid out by the screen around the board. */
const boxOfPad = (pad: string): DOMRect =>
  document.querySelector(`[data-pad=${pad}]`)?.getBoundingClientRect() ?? new DOMRect(-99, -99);

/** Where on the screen a touch begins, and where it ends unless it is a tap. */
function pathOf(touch: GhostTouch, { field, boxOf }: Geometry): { from: Point; to?: Point } {
  if ('pad' in touch) return { from: centreOf(boxOfPad(touch.pad)) };
  if ('cell' in touch) return { from: centreOf(boxOf(touch.cell)), to: touch.to && centreOf(boxOf(touch.to)) };
  const { x, y } = centreOf(field);
  // The board need not be in the middle of the screen, and the left hand moves it.
  if ('side' in touch) return { from: { x: innerWidth / 2 + (touch.side === 'left' ? -OFF_CENTRE : OFF_CENTRE), y } };
  const half = { x: (touch.stroke.x * field.width) / 2, y: (touch.stroke.y * field.width) / 2 };
  return { from: { x: x - half.x, y: y - half.y }, to: { x: x + half.x, y: y + half.y } };
}

/** Each touch hovers, presses, travels and lifts. A drag rests before it lifts, and a flick does not. */
function posesOf(touch: GhostTouch, geometry: Geometry): Pose[] {
  const { from, to } = pathOf(touch, geometry);
  const pose = (at: Point, scale: number, ms = BEAT_MS): Pose => ({ at, scale, ms });
  const press = [pose(from, LIFTED), pose(from, PRESSED)];
  if (!to) return [...press, pose(from, LIFTED)];
  if ('stroke' in touch && touch.isFlick) return [...press, pose(to, PRESSED, FLICK_MS), pose(to, LIFTED, FLICK_MS)];
  return [...press, pose(to, PRESSED), pose(to, PRESSED), pose(to, LIFTED)];
}

/** One round of the ghost finger, as the screen is now laid out: it fades in, makes the touches, and fades out. */
function loopOf(touches: readonly GhostTouch[], geometry: Geometry): { frames: Keyframe[]; duration: number } {
  const shown = touches.flatMap((touch) => posesOf(touch, geometry));
  const gone = { ...shown[shown.length - 1], ms: BEAT_MS, isHidden: true };
  const poses = [{ ...shown[0], ms: 0, isHidden: true }, ...shown, gone, gone];
  const duration = poses.reduce((sum, { ms }) => sum + ms, 0);
  let elapsed = 0;
  const frames = poses.map(({ at, scale, ms, isHidden }): Keyframe => {
    elapsed += ms;
    const translate = `${at.x}px ${at.y}px`;
    return { translate, scale, opacity: isHidden ? 0 : 1, offset: elapsed / duration, easing: 'ease-in-out' };
  });
  return { frames, duration };
}

/** Adds a finger that shows a move on the real board, over and over, and leaves it for the player to make. */
export function addGhost(parent: HTMLElement, touches: readonly GhostTouch[], geometry: Geometry): void {
  const { frames, duration } = loopOf(touches, geometry);
  const finger = addShape(parent, 'svg', { class: 'ghost', viewBox: '0 0 48 48' });
  addShape(finger, 'circle', { cx: 18.5, cy: 3, r: 9 });
  addShape(finger, 'path', { d: HAND });
  // With reduced motion it only points, and the hint's arrow shows the way.
  finger.style.translate = String(frames[0].translate);
  if (!prefersStillness()) finger.animate(frames, { duration, iterations: Infinity });
}
