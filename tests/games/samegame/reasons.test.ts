import { expect, test } from 'vitest';
import { cellName } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { coach } from '../../../src/games/samegame/coach';
import { coachText } from '../../../src/games/samegame/coach/text';
import { randomBoard } from '../../../src/games/samegame/deal';
import { formatPosition } from '../../../src/games/samegame/rules/setup';
import { players } from '../../../src/games/samegame/stops/players';
import { countingContext } from '../../support/solver-context';
import { columnsOf, groupsIn, isClearable, linesFrom, without } from './brute-force';
import { at, playedBy } from './support';

const marked = ({ annotations }, role) =>
  (annotations.find((annotation) => annotation.role === role)?.cells ?? []).map(cellName).sort();
const holds = (group, tiles) => tiles.every((tile) => group.includes(tile));
const together = (columns, tiles) => groupsIn(columns).some((group) => holds(group, tiles));

function bestLines(columns, first) {
  const lines = linesFrom(columns).filter(({ groups }) => !first || holds(groups[0], first));
  const best = Math.max(...lines.map(({ score }) => score));
  return lines.filter(({ score }) => score === best);
}

function claims(start, mistake) {
  const [yours, better, ringed] = ['yours', 'better', 'concerned'].map((role) => marked(mistake, role));
  const afterYours = without(start, yours);
  const afterBetter = without(start, better);
  const { shape, other } = mistake.reason;
  const bestTakes = (isIt) => bestLines(start, better).some(({ groups }) => groups.some(isIt));
  const areAlone = () => ringed.every((tile) => !together(afterYours, [tile]));
  const joins = () => together(afterBetter, ringed) && !together(start, ringed) && !together(afterYours, ringed);
  const mostOf = ({ groups }) =>
    Math.max(0, ...groups.filter((group) => group.some((tile) => ringed.includes(tile))).map(({ length }) => length));
  const leftAfter = (groups) =>
    afterYours
      .flat()
      .map(({ name }) => name)
      .filter((name) => !groups.flat().includes(name))
      .sort();
  return {
    lastOfShape: () =>
      String(
        afterYours
          .flat()
          .filter((tile) => tile.shape === shape)
          .map(({ name }) => name),
      ) === String(ringed),
    alone: () => areAlone() && ringed.every((tile) => together(start, [tile])),
    needed: () => areAlone() && bestTakes((group) => holds(group, [...yours, ...ringed])),
    falls: joins,
    closes: () => joins() && afterBetter.length < start.length,
    waiting: () =>
      bestTakes((group) => group.length === other && holds(group, [...yours, ...ringed])) &&
      other === yours.length + ringed.length,
    split: () => together(start, ringed) && !together(afterYours, ringed) && bestTakes((group) => holds(group, ringed)),
    gathers: () =>
      bestTakes((group) => String(group) === String(ringed)) &&
      bestLines(afterYours).some((line) => mostOf(line) === other),
    clear: () =>
      isClearable(start) &&
      !isClearable(afterYours) &&
      linesFrom(afterYours).some(({ groups }) => String(leftAfter(groups)) === String(ringed)),
    cost: () => ringed.length === 0,
  };
}

test('every kind of reason is true by brute force, and names no cell', () => {
  const met = new Set();
  for (let seed = 0; seed < 250; seed++) {
    const random = new Random(seed);
    const board = randomBoard({ width: 5, height: 4, shapes: 3 }, random);
    const [states, moves] = playedBy(players.random, at(formatPosition(board)), random);
    for (const mistake of finish(coach.review(states, moves, countingContext(0.01))).mistakes) {
      const { turn, reason, better } = mistake;
      const start = columnsOf(states[turn].board);
      const yours = marked(mistake, 'yours');
      const text = coachText.review.mistake(reason);
      expect(claims(start, mistake)[reason.why](), `${seed}: ${text}`).toBe(true);
      expect(reason.losesClear).toBe(isClearable(start) && !isClearable(without(start, yours)));
      expect(Number(reason.cost)).toBe(bestLines(start)[0].score - bestLines(start, yours)[0].score);
      expect(yours).toContain(moves[turn]);
      expect(marked(mistake, 'better')).toContain(better.moves[0]);
      expect(marked(mistake, 'concerned')).toHaveLength(reason.size);
      expect(text).toMatch(/^.{15,100}$/);
      expect(text + coachText.hint(better.reason)).not.toMatch(/\b[a-z]\d|undefined|NaN/);
      if (['falls', 'closes'].includes(reason.why)) expect(coachText.hint(better.reason)).toMatch(/^This joins /);
      met.add(reason.why);
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining('lastOfShape alone needed falls closes waiting split gathers clear'.split(' ')),
  );
}, 60_000);
