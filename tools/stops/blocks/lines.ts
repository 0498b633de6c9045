import type { Stop } from '../../../src/core/contract/journey';
import type { Setup } from '../../../src/core/contract/rules';
import { hashText } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { childrenOf, mayWinIn, type Situation, situationOf } from '../../../src/games/blocks/coach/stop/situation';
import { afterMoves } from '../../../src/games/blocks/coach/stop/solve';
import { rules } from '../../../src/games/blocks/rules';
import { shortestWin } from './candidates';
import { movesTo } from './players';

/** The buttons can make it, with at most two moves after the piece is lowered. */
const EASY_TURN = /^(H )?(C |[LR]\d? )*(D\d* (C |[LR]\d? ){1,2})?X$/;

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

/** Undefined if its best line is awkward to play, or if all its wins score alike and it is no lesson. */
export function stopFor(setup: Setup, isLesson: boolean): Stop | undefined {
  const situation = situationOf(unwrap(rules.start(setup)));
  const id = hashText(setup).toString(36);
  const win = shortestWin(situation);
  if (!win) return undefined;
  const isEasy = (line: readonly string[]): boolean => line.every((turn) => EASY_TURN.test(turn));
  if (situation.goal !== 'empty') {
    const { line } = played(setup, win);
    const marks = [Math.min(win.length + 1, situation.pieces.length), win.length];
    return isEasy(line) ? { id, setup, marks, line, isOptimal: true } : undefined;
  }
  const wins = winsByClears(situation, win.length)
    .map((other) => played(setup, other))
    .sort((a, b) => b.score - a.score);
  const scores = [...new Set(wins.map(({ score }) => score))];
  if (!isEasy(wins[0].line) || (scores.length < 2 && !isLesson)) return undefined;
  return { id, setup, marks: [scores[Math.floor(scores.length / 2)], scores[0]], line: wins[0].line };
}
