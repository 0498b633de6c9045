import { type Point, parseCell } from '../../../core/cell';
import { ok, type Result } from '../../../core/result';
import {
  type Move,
  type Outcome,
  type Rules,
  type Setup,
  type Step,
  waitsForPlayer,
} from '../../../core/contract/rules';
import { collapse, type Group, groupAt, hasGroup, countShapes, tilesLeft } from './board';
import { parseSetup, type ScoringRule, type Start } from './setup';

export interface State extends Start {
  /** How many shapes were dealt. */
  readonly shapes: number;
  /** From groups alone, without the bonus or penalty at the end. */
  readonly earned: bigint;
  readonly moves: number;
  readonly largest: number;
  /** Two players take turns on it, so its end belongs to neither: there is no bonus, penalty or loss. */
  readonly isShared?: boolean;
}

/** The game's one event. */
export interface Removal {
  readonly at: Point;
  readonly group: Group;
  readonly shape: number;
  readonly points: bigint;
  /** For each cell, the index that its tile came from, or `EMPTY`. */
  readonly sources: readonly number[];
}

export const CLEARING_BONUS = 1000;
export const CLEARING_FACTOR = 4;

/** What a group earns under standard scoring, and what the tiles of one shape cost if they are left. */
export const standardPoints = (size: number): number => (size === 0 ? 0 : (size - 2) * (size - 2));

export const pointsFor = (scoring: ScoringRule, size: number): bigint =>
  scoring === 'standard' ? BigInt(standardPoints(size)) : BigInt(size) ** BigInt(size - 1);

export function outcomeOf(state: State): Outcome {
  if (hasGroup(state.board)) return 'playing';
  const isWon = state.par ? scoreOf(state) >= state.par : tilesLeft(state.board) === 0;
  return isWon || state.isShared ? 'won' : 'over';
}

export function scoreOf({ board, scoring, earned, isShared }: State): bigint {
  if (isShared || hasGroup(board)) return earned;
  const counts = [...countShapes(board).values()];
  if (scoring === 'classic') return counts.length === 0 ? earned * BigInt(CLEARING_FACTOR) : earned;
  if (counts.length === 0) return earned + BigInt(CLEARING_BONUS);
  return earned - BigInt(counts.reduce((sum, count) => sum + standardPoints(count), 0));
}

function start(setup: Setup): Result<State> {
  const dealt = parseSetup(setup);
  if (!dealt.ok) return dealt;
  return ok({ ...dealt.value, shapes: countShapes(dealt.value.board).size, earned: 0n, moves: 0, largest: 0 });
}

function play(state: State, move: Move): Step<State, Removal> | undefined {
  const at = parseCell(move);
  const group = groupAt(state.board, at);
  if (!at || group.length < 2) return undefined;
  const { board, sources } = collapse(state.board, group);
  const points = pointsFor(state.scoring, group.length);
  const largest = Math.max(state.largest, group.length);
  return {
    state: { ...state, board, earned: state.earned + points, moves: state.moves + 1, largest },
    events: [{ at, group, shape: state.board.cells[group[0]], points, sources }],
    endsTurn: true,
  };
}

export const rules: Rules<State, Removal> = {
  ...waitsForPlayer,
  edition: 1,
  start,
  play,
  status: (state) => ({ outcome: outcomeOf(state), score: scoreOf(state), moves: state.moves }),
};
