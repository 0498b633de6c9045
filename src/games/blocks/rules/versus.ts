import type { Step } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { choosePlace, type Skill } from './bot';
import { KINDS } from './pieces';
import { HEIGHT, place, rubbleRow, type Stack, WIDTH } from './stack';
import type { Award, BlocksEvent, State, Versus } from './state';

/** From gentle to fierce. `pace` is the milliseconds that the coach takes over a piece. */
export const STRENGTHS: readonly (Skill & { readonly pace: number })[] = [
  { pace: 3000, noise: 70, nerve: 0 },
  { pace: 2000, noise: 45, nerve: 6 },
  { pace: 1250, noise: 25, nerve: 10 },
  { pace: 750, noise: 10, nerve: 11 },
  { pace: 450, noise: 0, nerve: 11 },
];

const ROWS_SENT = [0, 0, 1, 2, 4];
const ALL_CLEAR_ROWS = 10;
const MOST_RISING = 8;

export const startVersus = (strength: number, seed: number): Versus => ({
  strength,
  rival: { stack: [], queue: [], seed },
  dueAt: STRENGTHS[strength - 1].pace,
  seed: ~seed >>> 0,
  incoming: 0,
  outgoing: 0,
  risen: 0,
  sent: 0,
});

export const attackOf = ({ lines, spin, combo, isBackToBack, isPerfect }: Award): number =>
  isPerfect ? ALL_CLEAR_ROWS : (spin === 'full' ? 2 * lines : ROWS_SENT[lines]) + Number(isBackToBack) + (combo >> 1);

/** One side after a lock. An attack first cancels rows that wait, and they rise only if nothing was cleared. */
function exchange(
  stack: Stack,
  waiting: number,
  lines: number,
  attack: number,
  random: Random,
): { stack: Stack; waiting: number; risen: number; sent: number } {
  const risen = lines > 0 ? 0 : Math.min(MOST_RISING, waiting);
  return {
    stack: [...Array<string>(risen).fill(rubbleRow(random.below(WIDTH))), ...stack],
    waiting: Math.max(0, waiting - risen - attack),
    risen,
    sent: Math.max(0, attack - waiting),
  };
}

/** What the player's lock does to both wells. `stack` has lost its full rows. */
export function afterPlayerLock(versus: Versus, stack: Stack, award: Award): Pick<State, 'stack' | 'versus'> {
  const random = new Random(versus.seed);
  const attack = attackOf(award);
  const side = exchange(stack, versus.incoming, award.lines, attack, random);
  const outgoing = versus.outgoing + side.sent;
  const sent = versus.sent + side.sent;
  return {
    stack: side.stack,
    versus: { ...versus, seed: random.seed, incoming: side.waiting, risen: side.risen, outgoing, sent },
  };
}

/** The coach places one piece. It has the player's bags, and a choice of two pieces as if it had a hold. */
export function rivalTurn(state: State, versus: Versus): Step<State, BlocksEvent> {
  const { rival, dueAt } = versus;
  const skill = STRENGTHS[versus.strength - 1];
  const bags = new Random(rival.seed);
  const random = new Random(versus.seed);
  const queue = rival.queue.length > 1 ? rival.queue : [...rival.queue, ...bags.shuffled(KINDS)];
  const piece = choosePlace(rival.stack, queue.slice(0, 2), skill, random);
  const placed = place(rival.stack, piece);
  const { stack, waiting, sent } = exchange(
    placed.stack,
    versus.outgoing,
    placed.lines,
    ROWS_SENT[placed.lines],
    random,
  );
  const after: State = {
    ...state,
    versus: {
      ...versus,
      rival: { stack, queue: queue.toSpliced(queue.indexOf(piece.kind), 1), seed: bags.seed },
      dueAt: dueAt + skill.pace,
      seed: random.seed,
      incoming: versus.incoming + sent,
      outgoing: waiting,
    },
  };
  if (stack.length > HEIGHT) return { state: { ...after, since: dueAt, outcome: 'won' }, events: [], endsTurn: true };
  return { state: after, events: [{ kind: sent > 0 ? 'attack' : 'rival' }], endsTurn: false };
}
