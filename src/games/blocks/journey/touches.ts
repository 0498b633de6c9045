import type { GhostTouch } from '../../../core/contract/journey';
import type { Prefs } from '../../../core/contract/options';
import type { Move } from '../../../core/contract/rules';
import { singleMoves } from '../coach/placement';
import { gainOf, hasPads } from '../options';
import { WIDTH } from '../rules/stack';
import type { Command } from '../strokes';

/** No stop's line rotates anticlockwise, which has no button in the Row layout. */
const PADS: Readonly<Record<Move, Command>> = { L: 'left', R: 'right', D: 'down', C: 'rotate', H: 'hold', X: 'drop' };

/** In cells. A drag goes a little past its last step, so that a finger that copies it roughly ends in the same place. */
const OVERSHOOT = 0.25;
/** In widths of the well. */
const FLICK = 0.6;

export const padTouches = (turn: readonly Move[]): GhostTouch[] =>
  turn.flatMap(singleMoves).map((move) => ({ pad: PADS[move] }));

function gestureFor(move: Move, prefs: Prefs): GhostTouch {
  const steps = singleMoves(move);
  const command = PADS[steps[0]];
  if (command === 'rotate') return { side: 'right' };
  if (command === 'drop') return { stroke: { x: 0, y: FLICK }, isFlick: true };
  if (command === 'hold') return { stroke: { x: 0, y: -FLICK }, isFlick: true };
  const length = (steps.length + OVERSHOOT) / gainOf(prefs) / WIDTH;
  if (command === 'down') return { stroke: { x: 0, y: length } };
  return { stroke: { x: command === 'left' ? -length : length, y: 0 } };
}

/** A turn on the buttons, or in gestures if the player has hidden them. */
export const touchesFor = (turn: readonly Move[], prefs: Prefs): GhostTouch[] =>
  hasPads(prefs) ? padTouches(turn) : turn.map((move) => gestureFor(move, prefs));
