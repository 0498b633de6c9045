import { cellName, type Point } from '../../core/cell';
import type { GhostTouch } from '../../core/contract/journey';

const BEAT_MS = 367;
const FLICK_MS = 120;
/** The finger's scale. */
const LIFTED = 1.2;
const PRESSED = 0.95;
/** How far from the middle of the screen a tap on one half lands, in CSS pixels. */
const OFF_CENTRE = 48;
const OFF_SCREEN = new DOMRect(-99, -99);

/** Where the finger gets to, and how long it takes. */
interface Pose {
  readonly at: Point;
  readonly scale: number;
  readonly ms: number;
  readonly isHidden?: boolean;
}

const boxOf = (selector: string): DOMRect =>
  document.querySelector(`.stage ${selector}`)?.getBoundingClientRect() ?? OFF_SCREEN;

const middleOf = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

const middleOfCell = (cell: Point): Point => middleOf(boxOf(`[data-cell=${cellName(cell)}]`));

/** Where on the screen a touch begins, and where it ends unless it is a tap. */
function pathOf(touch: GhostTouch): { from: Point; to?: Point } {
  if ('pad' in touch) return { from: middleOf(boxOf(`[data-pad=${touch.pad}]`)) };
  if ('cell' in touch) return { from: middleOfCell(touch.cell), to: touch.to && middleOfCell(touch.to) };
  const board = boxOf('.board-field');
  const { x, y } = middleOf(board);
  // The board need not be in the middle of the screen, and the left hand moves it.
  if ('side' in touch) return { from: { x: innerWidth / 2 + (touch.side === 'left' ? -OFF_CENTRE : OFF_CENTRE), y } };
  const half = { x: (touch.stroke.x * board.width) / 2, y: (touch.stroke.y * board.width) / 2 };
  return { from: { x: x - half.x, y: y - half.y }, to: { x: x + half.x, y: y + half.y } };
}

/** Each touch hovers, presses, travels and lifts. A drag rests before it lifts, and a flick does not. */
function posesOf(touch: GhostTouch): Pose[] {
  const { from, to } = pathOf(touch);
  const pose = (at: Point, scale: number, ms = BEAT_MS): Pose => ({ at, scale, ms });
  const press = [pose(from, LIFTED), pose(from, PRESSED)];
  if (!to) return [...press, pose(from, LIFTED)];
  if ('stroke' in touch && touch.isFlick) return [...press, pose(to, PRESSED, FLICK_MS), pose(to, LIFTED, FLICK_MS)];
  return [...press, pose(to, PRESSED), pose(to, PRESSED), pose(to, LIFTED)];
}

/** One round of the ghost finger, as the screen is now laid out: it fades in, makes the touches, and fades out. */
export function loopOf(touches: readonly GhostTouch[]): { frames: Keyframe[]; duration: number } {
  const shown = touches.flatMap(posesOf);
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
