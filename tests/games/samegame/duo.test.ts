import { describe, expect, it } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { duo } from '../../../src/games/samegame/duo';
import { groupAt, groupsOf, tilesLeft } from '../../../src/games/samegame/rules/board';
import { choreography } from '../../../src/games/samegame/view/choreography';
import { playRound } from '../../support/duel';

const turns = duo.turns!;
const { race } = duo;

function take(way, setup, move) {
  const before = unwrap(way.board.rules.start(setup));
  const { state, events } = way.board.rules.play(before, move, 0);
  const { display, rules } = way.board;
  const floats = choreography.answer(events, state, before).beats.flatMap((beat) => ('text' in beat ? beat.text : []));
  return {
    state,
    floats,
    status: rules.status(state),
    said: display.narrate(events, state),
    end: display.ending(state),
  };
}

describe('Same Game by turns', () => {
  it('deals full boards with moves to make, and no group of more than three', () => {
    for (let seed = 1; seed <= 50; seed++) {
      const { board } = unwrap(turns.board.rules.start(finish(turns.deal(new Random(seed)))));
      expect(tilesLeft(board)).toBe(72);
      expect(Math.max(...groupsOf(board).map((group) => group.length))).toBeOneOf([2, 3]);
    }
  });

  it('gives and shows no bonus for clearing', () => {
    const { status, floats, said, end } = take(turns, 'sr4:0000', 'a1');
    expect(status.score).toBe(4n);
    expect(floats).toEqual(['+4']);
    expect(JSON.stringify([said, end])).not.toContain('1,000');
  });

  it('ends with no penalty or loss when tiles are left', () => {
    const { status, end } = take(turns, 'sr9:000012121', 'a1');
    expect(status).toMatchObject({ outcome: 'won', score: 4n });
    expect(end.text).toBe('5 tiles left');
  });

  it('shares out exactly what the groups earned', () => {
    const { round } = playRound(duo, [1, 2], 1);
    expect(BigInt(round.points[0] + round.points[1])).toBe(turns.board.rules.status(round.boards[0].state).score);
  });

  it('has its strongest coach take a large group, and points at it', () => {
    const state = unwrap(turns.board.rules.start('sr10:1120000003'));
    const move = finish(turns.coach.choose(state, 3, new Random(1)));
    expect(groupAt(state.board, turns.cellsOf(state, move)[0])).toHaveLength(6);
  });
});

describe('a Same Game race', () => {
  it('deals a clearable board', () => {
    expect(finish(race.deal(new Random(1)))).toMatch(/^sc8:[0-3]{80}$/);
  });

  it('counts the bonus and the penalty', () => {
    const cleared = take(race, 'sc4:0000', 'a1').state;
    expect(race.merit!(cleared)).toBe(1004);
    expect(race.figure(cleared)).toBe('1,004');
    expect(race.merit!(take(race, 'sc9:000012121', 'a1').state)).toBe(3);
  });
});
