import type { Annotation } from '../../../../core/contract/coach';
import { type FifteenEvent, pathOf, type State } from '../../rules';
import { type Board, cellOf, GAP, opposite, stepsBetween } from '../../rules/board';
import type { Habit } from '../answers';
import { cellsOf } from '../solver/goal';
import { boxedHomes, boxed } from '../annotations';
import { joined } from '../solver/plans';
import { LESSONS } from './slips';
import { areHome, type Phase } from './phases';

/** More tiles than this are not worth pointing out. */
const MOST_BOXED = 5;

export interface Played {
  readonly states: readonly State[];
  readonly events: readonly FifteenEvent[];
}

/** A fact about the turns from `from` up to `to`. It is shown at the first of `turns` that has a better move. */
export interface Finding {
  readonly reason: Habit;
  readonly from: number;
  readonly to: number;
  readonly turns: readonly number[];
  readonly lesson: number;
  /** Tiles that the better move must leave alone. */
  readonly spared?: readonly number[];
  annotations(board: Board): Annotation[];
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, n) => from + n);

export const movesIn = ({ states }: Played, from: number, to: number): number => states[to].moves - states[from].moves;

function forNothing({ events }: Played, from: number, to: number, reason: Habit): Finding {
  const tiles = [...new Set(events.slice(from, to).flatMap((event) => (event.kind === 'run' ? event.tiles : [])))];
  const annotations = (board: Board): Annotation[] => boxed(board, tiles.length > MOST_BOXED ? [] : tiles);
  return { reason, from, to, turns: range(from, to), lesson: LESSONS.oneTile, annotations };
}

/** Returns to a position, and runs that are partly taken back. There must be no shuffle among the turns. */
export function circles(played: Played, start: number, end: number): Finding[] {
  const { states, events } = played;
  const seen = new Map([[cellsOf(states[start]), start]]);
  return range(start + 1, end + 1).flatMap((to) => {
    const from = seen.get(cellsOf(states[to]));
    if (from !== undefined) {
      const kind = joined([], events.slice(from, to).flatMap(pathOf)).length > 0 ? 'circle' : 'undone';
      return forNothing(played, from, to, { kind, made: movesIn(played, from, to) });
    }
    seen.set(cellsOf(states[to]), to);
    if (to - 2 < start) return [];
    const [there, back] = events.slice(to - 2, to).map(pathOf);
    if (there[0] !== opposite(back[0])) return [];
    return forNothing(played, to - 2, to, { kind: 'undone', made: 2 * Math.min(there.length, back.length) });
  });
}

/** Turns that opened a finished edge, which was mended within the phase. */
export function breaks(played: Played, phase: Phase): Finding[] {
  const { states } = played;
  return phase.kept.flatMap(({ part, tiles }) =>
    range(phase.from, phase.to).flatMap((from) => {
      if (!areHome(states[from], tiles) || areHome(states[from + 1], tiles)) return [];
      const to = range(from + 1, phase.to + 1).find((turn) => areHome(states[turn], tiles));
      if (to === undefined) return [];
      const reason = { kind: 'broke', part, made: movesIn(played, from + 1, to) } as const;
      const annotations = (board: Board): Annotation[] => boxedHomes(board, tiles);
      return { reason, from, to, turns: [from], lesson: LESSONS.corner, spared: tiles, annotations };
    }),
  );
}

/** The last cell of an edge is a dead end: its tile gets in only if the gap is there and the tile is next to it. */
function isLockedOut(board: Board, { tiles, kept }: Phase): boolean {
  const last = tiles[tiles.length - 1];
  const others = [...kept.flatMap((edge) => edge.tiles), ...tiles.slice(0, -1)];
  const slidesIn = board.tiles[last - 1] === GAP && stepsBetween(cellOf(board, GAP), cellOf(board, last)) === 1;
  return areHome(board, others) && !areHome(board, [last]) && !slidesIn;
}

/** Turns that left the last tile of an edge locked out. */
export function lockOuts({ states }: Played, phase: Phase): Finding[] {
  const { part, tiles, from, to } = phase;
  const turns = part === 'rest' ? [] : range(from, to).filter((turn) => isLockedOut(states[turn + 1], phase));
  if (turns.length === 0) return [];
  const [first, last] = tiles.slice(-2);
  const lesson = tiles.length === 2 ? LESSONS.lastRows : LESSONS.lastTwo;
  const annotations = (board: Board): Annotation[] => boxed(board, [first, last]);
  return [{ reason: { kind: 'lastTwo', part, first, last }, from: turns[0], to, turns, lesson, annotations }];
}

/** A finished phase, beside a way of `best` moves. */
export function slowPhase(played: Played, { part, tiles, from, to }: Phase, best: number): Finding {
  const isLastRows = part === 'rest' ? !played.states[0].goal : tiles.length === 2;
  const edgeLesson = part === 'column' ? LESSONS.corner : LESSONS.oneTile;
  return {
    reason: { kind: 'slow', part, count: tiles.length, made: movesIn(played, from, to), best },
    from,
    to,
    turns: range(from, to),
    lesson: isLastRows ? LESSONS.lastRows : edgeLesson,
    annotations: (board) => (part === 'rest' ? boxed : boxedHomes)(board, tiles),
  };
}
