import type { Stop } from '../../../core/contract/journey';
import type { Setup } from '../../../core/contract/rules';
import { unwrap } from '../../../core/result';
import { childrenOf, mayWinIn, type Situation, situationOf } from '../coach/stop/situation';
import { afterMoves } from '../coach/stop/solve';
import { rules } from '../rules';
import { shortestWin } from './drafts';
import { movesTo } from './players';

/** The buttons can make it, with at most two moves after the piece is lowered. */
const EASY_TURN = /^(H )?(C |[LR]\d? )*(D\d* (C |[LR]\d? ){1,2})?X$/;

/** With so few, the rows can hardly clear in more than one order. */
const FEW_PIECES = 3;

/** One line for each order of clears that wins in exactly `count` pieces. */
function winsByClears(start: Situation, count: number): Situation[][] {
  const wins = new Map<string, Situation[]>();
  const seen = new Set<string>();
  const visit = (situation: Situation, line: Situation[]): void => {
    const clears = line.map(({ lines }) => lines).join('');
    const key = `${clears} ${situation.rows.join()} ${situation.pieces}`;
    if (seen.has(key)) return;
    seen.add(key);
    if (situation.left === 0) wins.set(clears, line);
    else
      for (const child of childrenOf(situation))
        if (mayWinIn(child, count - line.length - 1)) visit(child, [...line, child]);
  };
  visit(start, []);
  return [...wins.values()];
}

function played(setup: Setup, win: readonly Situation[]): { line: string[]; score: number } {
  let state = unwrap(rules.start(setup));
  const line = win.map(({ last }) => {
    const moves = last ? movesTo(state, last) : [];
    state = afterMoves(state, moves);
    return moves.join(' ');
  });
  return { line, score: Number(rules.status(state).score) };
}

/** Undefined if its best line is awkward to play, or if it is ranked by points and all its wins score alike, unless it is short. */
export function stopFor(setup: Setup): Omit<Stop, 'id'> | undefined {
  const situation = situationOf(unwrap(rules.start(setup)));
  const win = shortestWin(situation);
  if (!win) return undefined;
  const isEasy = (line: readonly string[]): boolean => line.every((turn) => EASY_TURN.test(turn));
  if (situation.goal !== 'empty') {
    const { line } = played(setup, win);
    const marks = [Math.min(win.length + 1, situation.pieces.length), win.length];
    return isEasy(line) ? { setup, marks, line, isOptimal: true } : undefined;
  }
  const wins = winsByClears(situation, win.length)
    .map((other) => played(setup, other))
    .sort((a, b) => b.score - a.score);
  const scores = [...new Set(wins.map(({ score }) => score))];
  if (!isEasy(wins[0].line) || (scores.length < 2 && win.length > FEW_PIECES)) return undefined;
  return { setup, marks: [scores[Math.floor(scores.length / 2)], scores[0]], line: wins[0].line };
}
