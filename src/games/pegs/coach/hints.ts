import { cellAt } from '../../../core/cell';
import type { Hint, Annotation } from '../../../core/contract/coach';
import { type State, stateAfter } from '../rules';
import { allLines, type Board, type Jump, PEG, pegsOf } from '../rules/board';
import { formatJump } from '../rules/notation';
import { isWin, type Plan } from './plans';

/** The first jump starts a chain, lands beside a peg that was alone, or does neither. */
type Purpose = 'chain' | 'fetch' | 'plain';

/** Undefined when no jump is left. */
export type HintReason = (Omit<Plan, 'path'> & { purpose: Purpose; pegs: number; left: number }) | undefined;

export const ringsOn = (board: Board, pegs: readonly number[]): Annotation[] =>
  pegs.length > 0 ? [{ role: 'concerned', shape: 'rings', cells: pegs.map((peg) => cellAt(board, peg)) }] : [];

/** A path, cut wherever another peg takes over. */
export function chainsOf(path: readonly Jump[]): Jump[][] {
  const chains: Jump[][] = [];
  path.forEach((jump, index) => {
    if (jump.from !== path[index - 1]?.to) chains.push([]);
    chains[chains.length - 1].push(jump);
  });
  return chains;
}

function purposeOf(state: State, path: readonly Jump[]): [Purpose, number[]] {
  const [chain] = chainsOf(path);
  if (chain.length > 1) return ['chain', chain.map(({ over }) => over)];
  const lines = allLines(state);
  const beside = (hole: number): number[] =>
    lines
      .filter(({ from, over }) => from === hole || over === hole)
      .map(({ from, over }) => (from === hole ? over : from));
  const isAlone = (peg: number): boolean => beside(peg).every((hole) => state.cells[hole] !== PEG);
  const fetched = pegsOf(state).find((peg) => beside(peg).includes(path[0].to) && isAlone(peg));
  return fetched === undefined ? ['plain', []] : ['fetch', [fetched]];
}

export function hintFrom(state: State, { path, ...plan }: Plan): Hint<HintReason> {
  if (path.length === 0) return { moves: [], cells: [], reason: undefined };
  const [purpose, pegs] = isWin(plan) ? purposeOf(state, path) : (['plain', []] as const);
  return {
    moves: [formatJump(state, path[0])],
    cells: [path[0].from, path[0].to].map((end) => cellAt(state, end)),
    annotations: ringsOn(state, pegs),
    reason: { ...plan, purpose, pegs: state.pegs, left: state.pegs - path.length },
  };
}

/** A hint for each jump of a plan after its first. */
export function laterHints(start: State, plan: Plan): Hint<HintReason>[] {
  let state = start;
  return plan.path.slice(0, -1).map((jump, index) => {
    state = stateAfter(state, jump);
    return hintFrom(state, { ...plan, path: plan.path.slice(index + 1) });
  });
}
