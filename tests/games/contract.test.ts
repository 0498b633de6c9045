import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatScoreOf } from '../../src/text/results';
import { formatShare, parseShare } from '../../src/core/exchange/link';
import { verified } from '../support/links';
import { resultOf } from '../../src/core/records/summary';
import { replay } from '../../src/core/engine/replay';
import { unwrap } from '../../src/core/result';
import { Recording } from '../../src/core/engine/recording';
import { dealt, followCoach, GAMES, MODES, payloadOf, playAtRandom } from '../support/games';
import { causeOf } from '../support/words';

const SAVED_TEXT = /^[!-~]{1,200}$/;

describe.each(MODES)('$name', (mode) => {
  const { id, game } = mode;
  const { rules } = game;

  test('is dealt again from its variant key', () => {
    const variantOf = (prefs) => game.scoring.variantOf(dealt({ ...mode, prefs }, 1).snapshot.state);
    const usual = MODES.find((other) => other.id === id).prefs;
    expect(variantOf({ ...usual, ...game.menu.prefsOf(variantOf(mode.prefs)) })).toBe(variantOf(mode.prefs));
  });

  test('random play keeps the contract, and survives a replay, a link and a recording', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), (seed) => {
        const play = dealt(mode, seed);
        playAtRandom(mode, play, seed, 120, () => {
          const { state, time } = play.snapshot;
          if (rules.status(state).outcome === 'playing' && !(rules.wakeAt(state) > time))
            throw new Error('A scheduled tick was missed.');
        });
        const { state, time } = play.snapshot;
        expect(play.log.length).toBeGreaterThan(0);
        expect(play.log.filter(({ move, at }) => !SAVED_TEXT.test(move) || !Number.isInteger(at))).toEqual([]);
        expect(structuredClone(state)).toEqual(state);
        expect(
          JSON.stringify([
            game.display.readouts(state, time),
            game.display.progress(state),
            game.scoring.stats.map((fact) => String(fact.read(state, time))),
          ]),
        ).not.toMatch(/NaN|undefined|Infinity/);
        expect(unwrap(replay(rules, play.history)).state).toEqual(state);

        const share = unwrap(verified(game, unwrap(parseShare(formatShare(game, payloadOf(id, game, play))))));
        expect(share.state).toEqual(state);
        expect(share.sender).toMatchObject(resultOf(rules.status(state)));

        const recording = new Recording(rules, play.history);
        while (!recording.isAtEnd) recording.tick();
        expect(recording.snapshot.state).toEqual(state);
        recording.seek(0);
        while (!recording.isAtEnd) recording.step();
        expect(recording.snapshot.state).toEqual(state);
      }),
      { numRuns: 2 },
    );
  });
});

/** Text that is nearly right finds more than noise does. */
const mutated = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(3),
        fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('9999999999', '/', ' ', '-1', '\n', '__proto__')),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce((result, [at, cut, insert]) => result.slice(0, at) + insert + result.slice(at + cut), text),
    );

describe.each(GAMES)('$id', ({ id, game, coach, coachText, positions }) => {
  const usual = MODES.find((mode) => mode.id === id);

  test('provides what it claims, and claims what it provides', () => {
    const has = (owner, ...names) => names.filter((name) => owner[name] !== undefined);
    expect(game.coaching.toSorted()).toEqual(has(coach, 'outlook', 'par', 'review', 'rewind'));
    const worded = ['hint', 'assess', 'par', 'rewind', 'review', 'judge'];
    expect(has(coachText, ...worded)).toEqual(has(coach, ...worded));
    expect('judge' in coach).toBe('review' in coach);
    expect('assess' in coach).toBe(game.menu.options.some(({ key }) => key === 'live'));
    expect('solve' in coach && 'outlook' in coach).toBe(positions !== undefined);
    expect('puzzleGoal' in coachText).toBe(existsSync(`src/games/${id}/coach/training.ts`));
    const editions = [...(game.earlierRules ?? []), game.rules].map(({ edition }) => edition);
    expect(editions).toEqual(editions.map((_, index) => index + 1));
  });

  test('imports no other game', () => {
    const folder = `src/games/${id}`;
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
    const others = new RegExp(`from '[./]*/(${GAMES.map((other) => other.id).join('|')})/`);
    expect(files.filter((file) => others.test(readFileSync(`${folder}/${file}`, 'utf8')))).toEqual([]);
  });

  test('any setup or move is played or refused, and never thrown', () => {
    const play = followCoach(usual, dealt(usual, 1), 3);
    const moves = fc.oneof(fc.string(), ...play.log.map(({ move }) => mutated(move)));
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.constant(play.setup), mutated(play.setup)), moves, (setup, move) => {
        const end = replay(game.rules, { setup, log: [{ move, at: 0 }], cursor: 1, time: 1e9 });
        expect(end.ok ? game.scoring.variant(game.scoring.variantOf(end.value.state)).name : causeOf(end)).toMatch(
          /\S/,
        );
      }),
      { numRuns: 300 },
    );
  });

  test('any stored mode has a name', () => {
    for (const key of ['', 'nonsense', '__proto__', 'constructor', '1-2-3'])
      expect(formatScoreOf(game.scoring.variant(key), 12n)).toMatch(/\d/);
  });

  test('no shared code names it', () => {
    const shared = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
      (file) => /\.(tsx?|css)$/.test(file) && !/^(games|locales)/.test(file),
    );
    expect(
      shared.filter((file) => new RegExp(`['"\`/.]${id}['"\`/.-]`).test(readFileSync(`src/${file}`, 'utf8'))),
    ).toEqual([]);
  });
});

describe.each(GAMES.filter(({ positions }) => positions))('$id positions', ({ id, game, positions }) => {
  const { rules } = game;
  const usual = MODES.find((mode) => mode.id === id);

  test('any text is a playable position or a refusal with a cause', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), mutated(positions.example)), (text) => {
        const read = positions.read(text, usual.prefs);
        expect(read.ok ? rules.start(read.value).ok : /\w.*\.$/.test(causeOf(read))).toBe(true);
      }),
      { numRuns: 500 },
    );
  });

  test('every blank in the editor once edited, and every position written, reads back', () => {
    const written = positions.write(followCoach(usual, dealt(usual, 2), 4).snapshot.state);
    expect(positions.write(unwrap(rules.start(unwrap(positions.read(written, usual.prefs)))))).toBe(written);
    const [brush] = positions.brushes;
    for (const { rows } of positions.blanks) {
      const last = rows.at(-1);
      const edited =
        brush === undefined ? last.with(-1, last.at(-2)).with(-2, last.at(-1)) : last.with(0, brush).with(1, brush);
      expect(positions.read(positions.join(rows.with(-1, edited)), usual.prefs)).toMatchObject({ ok: true });
    }
  });

  test('a usual play, answering a challenge, fits a link of 500 characters', () => {
    const play = followCoach(usual, playAtRandom(usual, dealt(usual, 3), 3, id === 'fifteen' ? 120 : 5), 300);
    const answers = { play: 'p0q9r8s7t6', result: { outcome: 'over', score: '1234', moves: 56 } };
    const link = `https://example.github.io/window-seat/#/shared/${formatShare(game, { ...payloadOf(id, game, play), answers })}`;
    expect(rules.status(play.snapshot.state).outcome).not.toBe('playing');
    expect(link.length).toBeLessThanOrEqual(500);
  });
});
