import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stop as stopKind } from '../../src/app/kinds/stop';
import { readPrefs } from '../../src/core/contract/options';
import { REGIONS } from '../../src/core/contract/journey';
import { playTurn } from '../../src/core/engine/line';
import { replay } from '../../src/core/engine/replay';
import { hashText } from '../../src/core/random';
import { resultOf } from '../../src/core/records/summary';
import { unwrap } from '../../src/core/result';
import { boardText, dealt, freshPlay, GAMES, MODES } from '../support/games';

const PINNED = JSON.parse(readFileSync('tests/fixtures/stops-2.json'));

describe.each(GAMES)('$id', ({ id, game, journey, guide }) => {
  const { stops, lessons, ideas } = journey;
  const startOf = ({ setup }) => freshPlay(game, setup);

  test('every stop’s line earns three stars under the real rules, and can be replayed and undone', () => {
    const stars = stops.map((stop) => {
      const play = startOf(stop);
      expect(stop.line.filter((turn) => !playTurn(game, play, turn.split(' ')))).toEqual([]);
      const { state } = play.snapshot;
      const variant = game.scoring.variant(game.scoring.variantOf(state));
      const result = resultOf(game.rules.status(state));
      expect(unwrap(replay(game.rules, play.history)).state).toEqual(state);
      play.rewind(0);
      expect(play.snapshot.state).toEqual(startOf(stop).snapshot.state);
      return stopKind.starsFor(variant, { kind: 'stop', marks: stop.marks }, { ...result, hinted: false });
    });
    expect(stars).toEqual(Array(60).fill(3));
  });

  test('stops differ, have a goal and no clock, and keep out of free play’s modes', () => {
    const states = stops.map((stop) => startOf(stop).snapshot.state);
    const modes = MODES.filter((mode) => mode.id === id).map((mode) => guide.preview(mode.prefs).variant);
    expect([new Set(stops.map((stop) => stop.id)).size, new Set(stops.map(({ setup }) => setup)).size]).toEqual([
      60, 60,
    ]);
    for (const state of states) {
      expect([game.rules.wakeAt(state), !!game.flow.pauses?.(state), game.flow.canUndo(state)]).toEqual([
        Infinity,
        false,
        true,
      ]);
      expect(game.display.goal(state)).toMatch(/^[A-Z].{5,45}[^.]$/);
      expect(modes).not.toContain(game.scoring.variantOf(state));
    }
  });

  test('the first three stops, and the first of each region, have a lesson of two sentences at most', () => {
    expect(ideas).toHaveLength(REGIONS.length);
    for (const stop of [0, 1, 2, 10, 20, 30, 40, 50].map((index) => stops[index])) {
      expect(lessons[stop.id].text(readPrefs(game.menu.options, {}, id))).toMatch(/^([^.!?]+[.!?]){1,2}$/);
      const { touches, text } = journey.demonstrate(startOf(stop).snapshot.state, stop.line[0].split(' '));
      expect([touches.length > 0, text]).toEqual([true, expect.stringMatching(/\w.*\.$/)]);
    }
  });

  test('every mode has a goal, and a picture under the key that its deals rank by', () => {
    for (const mode of MODES.filter((other) => other.id === id)) {
      const { state } = dealt(mode, 1).snapshot;
      const { picture, variant } = guide.preview(mode.prefs);
      expect([variant, picture.cells.some(Boolean)]).toEqual([game.scoring.variantOf(state), true]);
      expect(game.display.goal(state)).toMatch(/^[A-Z].*[^.]$/);
    }
  });

  // A stored try names its stop by id, so a released id must go on meaning the same puzzle.
  test('stops are pinned', () => {
    const pinned = stops.map(
      (stop) => `${stop.id} ${hashText(`${stop.setup} ${boardText(game, startOf(stop).snapshot.state)}`)}`,
    );
    expect(pinned).toEqual(expect.arrayContaining(PINNED[id]));
    expect(PINNED[id]).toHaveLength(60);
  });
});
