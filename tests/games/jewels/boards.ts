import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { BLAST, CROSS, PRISM } from '../../../src/games/jewels/rules/board';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { dealer } from '../../../src/games/jewels/deal';
import { formatSetup, nameOf } from '../../../src/games/jewels/rules/notation';
import { rules } from '../../../src/games/jewels/rules';
import { isFalling } from '../../../src/games/jewels/rules/state';

const JEWELS = { r: 0, B: BLAST, C: CROSS, P: PRISM };

/**
 * A board from its top rows: `r` a ruby, `B` and `C` a ruby blast and cross, `P` a prism, a digit that kind. Dots and
 * what is left out are a pattern of the other six kinds that holds no swap.
 */
export function draw(...rows) {
  return Array.from({ length: 64 }, (_, cell) => {
    const x = cell % 8;
    const y = cell >> 3;
    const mark = rows[y]?.[x] ?? '.';
    return mark === '.' ? 1 + ((x + 3 * y) % 6) : (JEWELS[mark] ?? Number(mark));
  });
}

export const startOn = (board, config = { mode: 'thirty' }, seed = 1) =>
  unwrap(rules.start(formatSetup({ config, seed, board })));

export const dealt = (mode, seed) =>
  unwrap(rules.start(finish(dealer.deal({ mode }, new Random(seed), 'upright')).setup));

export const names = (cells) =>
  cells
    .toSorted((a, b) => a - b)
    .map(nameOf)
    .join(' ');

/** Runs scheduled ticks until nothing falls, gathering the events. */
export function settled(step) {
  if (!isFalling(step.state)) return step;
  const next = rules.wake(step.state);
  return settled({ ...next, events: [...step.events, ...next.events] });
}

/** The final score of an untimed play in which `choose` makes each swap once the board is still. */
export function playOut(start, choose) {
  let state = start;
  while (state.phase !== 'ended') state = afterSwap(state, choose(state));
  return state.score;
}
