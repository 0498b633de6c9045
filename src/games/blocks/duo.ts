// Versus against a person: the coach never moves, and rows arrive by a move of the player's own, such as `G4`.
import type { Search } from '../../core/contract/coach';
import type { Duo } from '../../core/contract/duo';
import type { Rules, Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { err, ok } from '../../core/result';
import { game } from './game';
import * as t from './locales/duo';
import { rules } from './rules';
import { formatSetup } from './rules/notation';
import type { BlocksEvent, State } from './rules/state';

const ATTACK = /^G([1-9]\d{0,3})$/;

const againstAPerson: Rules<State, BlocksEvent> = {
  ...rules,
  start(setup) {
    const started = rules.start(setup);
    if (!started.ok) return started;
    const { versus } = started.value;
    return versus ? ok({ ...started.value, versus: { ...versus, strength: 0, dueAt: Infinity } }) : err('notARound');
  },
  play(state, move, at) {
    const rows = Number(ATTACK.exec(move)?.[1]);
    if (!rows || !state.versus) return rules.play(state, move, at);
    const { incoming, taken = 0 } = state.versus;
    const versus = { ...state.versus, incoming: incoming + rows, taken: taken + rows };
    return { state: { ...state, versus }, events: [{ kind: 'attack' }], endsTurn: false };
  },
};

function* deal(random: Random): Search<Setup> {
  yield 0;
  return formatSetup('versus', random.next(), '1');
}

const sent = ({ versus }: State): number => versus?.sent ?? 0;

export const duo: Duo<State> = {
  race: {
    board: { ...game, rules: againstAPerson },
    rule: t.race,
    deal,
    figure: (state) => t.sent({ rows: sent(state) }),
    attacks: { sent, taken: ({ versus }) => versus?.taken ?? 0, moveFor: (rows) => `G${rows}` },
  },
};
