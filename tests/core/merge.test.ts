import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesNothing, planMerge } from '../../src/core/exchange/merge';
import { SavedPlay } from '../../src/core/records/saved-play';
import { firstPlayer, newPlayer } from '../../src/core/records/player';
import { countedPlays } from '../../src/core/results/counting';
import { restorePlay } from '../../src/core/records/restore';
import { counter, openCounter, playOn, recordOf, envOn, tracked } from '../support/counter';

const ann = newPlayer('ann', 'Ann', 1);
const phone = (plays, players = [ann]) => ({ players, plays, duels: [], photos: [] });
const plan = (local, incoming, merged = []) =>
  planMerge({ ...local, playIds: new Set(local.plays.map(({ summary }) => summary.id)) }, incoming, new Set(merged));
const byId = (items, idOf) => [...new Map(items.map((item) => [idOf(item), item])).values()];

function imported(local, incoming, merged?) {
  const merge = plan(local, incoming, merged);
  const players = byId([...local.players, ...merge.players], ({ id }) => id).filter(
    ({ id }) => !merge.unused.includes(id),
  );
  return phone(
    byId([...local.plays, ...merge.plays.map(({ record }) => record)], ({ summary }) => summary.id),
    players,
  );
}

const reopened = (record, env) =>
  tracked(new SavedPlay(counter, restorePlay(counter, record).value, record.summary, env));
const movesOn = ({ plays }) => plays.map(({ log }) => log.replace(/\w+:| /g, '')).sort();

describe('plays', () => {
  const a = envOn('a');
  const b = envOn('b', 5);
  const shared = recordOf(playOn(openCounter(a, { setup: '20' }), '123'));

  test('a newer copy replaces an older one, even after an undo and on a phone whose clock is behind', () => {
    const open = reopened(shared, b);
    open.play.rewind(1);
    const newer = recordOf(playOn(open, '9'));
    expect(movesOn(imported(phone([shared]), phone([newer])))).toEqual(['19']);
    expect(changesNothing(plan(phone([newer]), phone([shared])))).toBe(true);
  });

  test('copies that went different ways are both kept, and count once', () => {
    const left = recordOf(playOn(reopened(shared, a), '99'));
    const right = recordOf(playOn(reopened(shared, b), '88'));
    const both = imported(phone([left]), phone([right]));
    expect(movesOn(both)).toEqual(['12388', '12399']);
    expect(countedPlays(both.plays.map(({ summary }) => summary))).toHaveLength(1);
  });

  test('a copy that was only looked at gives way to one that was played on', () => {
    const looked = recordOf(reopened(shared, a));
    const playedOn = recordOf(playOn(reopened(shared, b), '4'));
    expect(movesOn(imported(phone([looked]), phone([playedOn])))).toEqual(['1234']);
    expect(movesOn(imported(phone([playedOn]), phone([looked])))).toEqual(['1234']);
  });

  test('a sound copy is added beside a damaged one', () => {
    const merge = planMerge({ ...phone([]), playIds: new Set([shared.summary.id]) }, phone([shared]), new Set());
    expect(merge.plays.map(({ record }) => record.summary.id === shared.summary.id)).toEqual([false]);
  });

  test('whatever two phones do, swapping backups leaves them the same plays, and importing again changes nothing', () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('new', 'move', 'move', 'undo', 'import'), fc.nat(9)), {
      maxLength: 25,
    });
    fc.assert(
      fc.property(steps, (script) => {
        const phones = [phone([shared]), phone([shared])];
        const envs = [envOn('c'), envOn('d')];
        for (const [side, step, number] of script) {
          const { plays } = phones[side];
          const open = step === 'new' ? openCounter(envs[side]) : reopened(plays[number % plays.length], envs[side]);
          if (step === 'undo') open.play.rewind(open.play.snapshot.cursor - 1);
          if (step === 'import') phones[side] = imported(phones[side], phones[1 - side]);
          else
            phones[side] = phone(byId([...plays, recordOf(playOn(open, String(number)))], ({ summary }) => summary.id));
        }
        const swapped = [imported(phones[0], phones[1]), imported(phones[1], phones[0])];
        expect(movesOn(swapped[0])).toEqual(movesOn(swapped[1]));
        expect(changesNothing(plan(swapped[0], phones[1]))).toBe(true);
      }),
      { numRuns: 400 },
    );
  });
});

describe('players', () => {
  const mine = recordOf(playOn(openCounter(envOn('a')), '1'));
  const theirs = recordOf(playOn(openCounter(envOn('b', 9000), { player: 'other' }), '2'));
  const local = phone([mine], [{ ...ann, current: { counter: mine.summary.id } }]);
  const incoming = phone([theirs], [{ ...newPlayer('other', 'ANN', 1), current: { counter: theirs.summary.id } }]);

  test('two with one name stay two, unless the player says otherwise', () => {
    expect(plan(local, incoming).namesakes.map(({ id }) => id)).toEqual(['other']);
    const apart = imported(local, incoming);
    expect(apart.players.map(({ name, current }) => [name, current.counter])).toEqual([
      ['Ann', 'a1'],
      ['ANN (2)', 'b1'],
    ]);
    expect(changesNothing(plan(apart, incoming))).toBe(true);
  });

  test('a merge is remembered, and the later game becomes current', () => {
    const merged = imported(local, incoming, ['other']);
    expect(merged.players).toMatchObject([{ id: 'ann', aliases: ['other'], current: { counter: 'b1' } }]);
    expect(merged.plays.map(({ summary }) => summary.player)).toEqual(['ann', 'ann']);
    expect(changesNothing(plan(merged, incoming))).toBe(true);
  });

  test('a Player 1 who never played makes way', () => {
    const backup = phone([mine], [firstPlayer('ann', 1)]);
    expect(imported(phone([], [firstPlayer('fresh', 2)]), backup).players).toMatchObject([
      { id: 'ann', name: 'Player 1' },
    ]);
  });

  test('plays whose player is damaged still arrive', () => {
    expect(imported(local, phone([theirs], [])).players.map(({ name }) => name)).toEqual(['Ann', 'Recovered player']);
  });
});
