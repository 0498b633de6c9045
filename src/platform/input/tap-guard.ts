import { type Clock, Timer } from '../../core/clock';
import './tap-guard.css';

/** Longer than the gap in a double tap, and shorter than it takes to read something new and choose it. */
const GUARD_MS = 400;
/** How long after a tap the finger is taken to be still over its place. */
const HOVER_MS = 1500;
const SLOWEST_RHYTHM_MS = 700;
const SAME_PLACE = 24;
const CONTROLS = 'a, label, select, summary, button:not([data-cell])';

/** A control that hands something over, such as a file, and would do so again at a second tap. */
const ONCE = '[data-once]';
/** Something that appears where both thumbs may be at work, and so needs more than one place covered. */
const UNDER_THUMBS = '[data-under-thumbs]';

const IN_BOARD = '.stage-host *, .overlay *';
/** The cells and pads that a game is played on. They stay in place when the status line changes. */
const PLAY = '[data-cell], [data-pad]';

const isUnderThumbs = (node: Node): boolean => node instanceof Element && node.matches(UNDER_THUMBS);

/** When something else appears or moves under the last tap, a shield covers the place for a moment. */
export function guardSecondTaps(clock: Clock): void {
  const shield = Object.assign(document.createElement('div'), { className: 'tap-shield', hidden: true });
  const timer = new Timer(clock);
  let tap: { x: number; y: number; at: number; target: unknown; isPlay: boolean } | undefined;
  /** The gap between the last two presses, if a thumb is tapping away in one place. */
  let rhythm = 0;
  let pressedAt = -Infinity;
  // What lies under a point: a sheet, a control or else the whole screen. A board's own changes therefore go unnoticed.
  const targetAt = (x: number, y: number): unknown => {
    const element = document.elementsFromPoint(x, y).find((other) => other !== shield);
    const sheet = document.querySelector('dialog[open] h2');
    return sheet?.textContent ?? element?.closest(CONTROLS) ?? element?.closest('main');
  };
  const lower = (): void => {
    shield.hidden = true;
    shield.classList.remove('wide');
  };
  const raise = (): void => {
    if (tap) Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    shield.hidden = false;
    timer.set(Math.max(GUARD_MS, 1.5 * rhythm), lower);
  };
  const onPress = ({ clientX: x, clientY: y, target }: PointerEvent): void => {
    const gap = clock.now() - pressedAt;
    const isSamePlace = shield.classList.contains('wide') || (tap && Math.hypot(x - tap.x, y - tap.y) < SAME_PLACE);
    rhythm = isSamePlace && gap < SLOWEST_RHYTHM_MS ? gap : 0;
    pressedAt = clock.now();
    if (!shield.hidden && (target === shield || (target as Element).matches('dialog'))) return raise();
    lower();
    // A cell always counts as its screen, so a press on one skips the hit test, which would delay the board's answer.
    const screen = (target as Element).closest('[data-cell]')?.closest('main');
    const isPlay = (target as Element).closest(PLAY) !== null;
    tap = { x, y, at: clock.now(), target: screen ?? targetAt(x, y), isPlay };
  };
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    // No shield can cover a modal sheet. The stylesheet disables the sheet's contents instead, and this stops the tap
    // from closing it.
    if (!shield.hidden && target.matches('dialog')) event.stopPropagation();
    if (event.detail > 0 && target.closest(ONCE)) raise();
  };
  const onChange = (changes: MutationRecord[]): void => {
    if (!tap || clock.now() - tap.at > HOVER_MS) return;
    if (changes.some(({ addedNodes }) => [...addedNodes].some(isUnderThumbs))) {
      shield.classList.add('wide');
      raise();
    }
    // Finding what is under the finger forces a layout, so the changes that follow every move are skipped.
    const skipped = tap.isPlay ? `${IN_BOARD}, [role=status], [role=status] *` : IN_BOARD;
    if (changes.every(({ target }) => (target as Element).matches(skipped))) return;
    const target = targetAt(tap.x, tap.y);
    if (target === tap.target) return;
    tap.target = target;
    raise();
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
  document.body.prepend(shield);
  new MutationObserver(onChange).observe(document.body, { childList: true, subtree: true });
}
