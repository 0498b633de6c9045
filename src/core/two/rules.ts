// A round's rules referee one or two boards, which keep their own. So a round is saved and checked like any play.
import type { Duo } from '../contract/duo';
import { type Move, type Rules, type Setup, waitsForPlayer } from '../contract/rules';
import type { Entry } from '../engine/log';
import { begin, isOver, type MoveHistory, statesOf } from '../engine/replay';
import { err, ok, type Result } from '../result';
import { parseTimed, raceOn } from './race';
import { parseDeal, parseEntry, type Round, type Seat } from './round';
import { takeTurn } from './turns';

/** A round's score is 1 if seat 0 won it, and −1 if seat 1 did. */
const SCORES = { 0: 1n, 1: -1n, draw: 0n };

function start(duo: Duo, setup: Setup): Result<Round> {
  const deal = parseDeal(setup);
  const rules = deal && duo[deal.format]?.board.rules;
  if (!deal || !rules) return err('notARound');
  const board = begin(rules, deal.setup);
  if (!board.ok) return board;
  if (isOver(rules, board.value.state)) return err('notARound');
  return ok({
    ...deal,
    boards: [board.value, board.value],
    toMove: deal.first,
    points: [0, 0],
    turnsTaken: [0, 0],
    isStopped: [false, false],
    moves: 0,
    winner: undefined,
  });
}

function afterEntry({ turns, race }: Duo, round: Round, move: Move): Round | undefined {
  const entry = parseEntry(move);
  if (!entry) return undefined;
  const { seat, action } = entry;
  return turns && round.format === 'turns' ? takeTurn(turns, round, seat, action) : raceOn(race, round, seat, action);
}

export const roundRules = (duo: Duo): Rules<Round, never> => ({
  ...waitsForPlayer,
  edition: 1,
  start: (setup) => start(duo, setup),
  play(round, move) {
    const state = afterEntry(duo, round, move);
    return state && { state, events: [], endsTurn: true };
  },
  status: ({ winner, moves }) => ({
    outcome: winner === undefined ? 'playing' : 'over',
    score: SCORES[winner ?? 'draw'],
    moves,
  }),
});

/** One seat's board as a play of its own, and how the round stood before each of its moves, and after the last. */
export function boardOf(duo: Duo, history: MoveHistory, seat: Seat): { history: MoveHistory; rounds: Round[] } {
  const states = statesOf(roundRules(duo), history) as Round[];
  const log: Entry[] = [];
  const rounds: Round[] = [];
  for (const [index, before] of states.slice(0, -1).entries()) {
    if (states[index + 1].boards[seat].cursor === before.boards[seat].cursor) continue;
    const action = parseEntry(history.log[index].move)?.action ?? '';
    const timed = before.format === 'race' ? parseTimed(action) : undefined;
    log.push(timed ?? { move: action, at: before.boards[seat].time });
    rounds.push(before);
  }
  const last = states[states.length - 1];
  const { time, cursor } = last.boards[seat];
  return { history: { setup: last.setup, log, time, cursor }, rounds: [...rounds, last] };
}
