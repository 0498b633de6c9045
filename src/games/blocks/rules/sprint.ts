import type { Step } from '../../../core/contract/rules';
import { moved, type Piece } from './pieces';
import { entering, landed, place, roomBeside, rotated } from './stack';
import { type BlocksEvent, type Sprint, SPRINT_LINES, type State } from './state';

export const SPLIT_LINES = 10;

const NO_PRESSES = { presses: 0, slide: 0, isLowered: false };

export const SPRINT_START: Sprint = { ...NO_PRESSES, wasted: 0, splits: [] };

const footprint = (piece: Piece): string => place([], landed([], piece)).stack.join();

const afterOnePress = (piece: Piece): Piece[] =>
  ([1, -1] as const).flatMap((side) => {
    const room = roomBeside([], piece, side);
    const turned = rotated([], piece, side)?.piece ?? piece;
    return [turned, moved(piece, side * Math.min(1, room), 0), moved(piece, side * room, 0)];
  });

/** The fewest taps, holds to a wall and rotations that bring a new piece above this one, in an empty well. */
function fewestPresses(target: Piece): number {
  const wanted = footprint(target);
  let pieces = [entering([], target.kind)];
  let presses = 0;
  for (; !pieces.some((piece) => footprint(piece) === wanted); presses++) {
    pieces = [...new Map(pieces.flatMap(afterOnePress).map((piece) => [piece.x * 4 + piece.turn, piece])).values()];
  }
  return presses;
}

/** A log holds moves and not keys, so a slide is one press if it is one column or ends against something, or else two. */
function pressesAt({ presses, slide }: Sprint, { stack, piece }: State): number {
  const isOne = slide !== 0 && roomBeside(stack, piece, Math.sign(slide)) === 0;
  return presses + Math.min(Math.abs(slide), isOne ? 1 : 2);
}

function sprintAfter(sprint: Sprint, before: State, after: State, event: BlocksEvent): Sprint {
  const presses = pressesAt(sprint, before);
  if (event.kind === 'lower') return { ...sprint, isLowered: true };
  if (event.kind === 'rotate') return { ...sprint, presses: presses + 1, slide: 0 };
  if (event.kind === 'hold') return { ...sprint, ...NO_PRESSES, wasted: sprint.wasted + presses };
  if (event.kind === 'shift') {
    const slide = after.piece.x - before.piece.x;
    return slide * sprint.slide > 0 ? { ...sprint, slide: sprint.slide + slide } : { ...sprint, presses, slide };
  }
  if (event.kind !== 'lock') return sprint;
  // A piece that was lowered may have been tucked, which takes more presses.
  const wasted = sprint.wasted + (sprint.isLowered ? 0 : Math.max(0, presses - fewestPresses(event.piece)));
  const isSplit = Math.min(after.tally.lines, SPRINT_LINES) >= (sprint.splits.length + 1) * SPLIT_LINES;
  return { ...NO_PRESSES, wasted, splits: isSplit ? [...sprint.splits, after.since] : sprint.splits };
}

/** Keeps Sprint's figures, which change no result. */
export function withSprint(before: State, step: Step<State, BlocksEvent>): Step<State, BlocksEvent> {
  if (!before.sprint) return step;
  return { ...step, state: { ...step.state, sprint: sprintAfter(before.sprint, before, step.state, step.events[0]) } };
}

export const piecesASecond = ({ tally, since }: State): number => since && (1000 * tally.pieces) / since;
