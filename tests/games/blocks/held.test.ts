import { describe, expect, test } from 'vitest';
import { PlayController } from '../../../src/app/live/play-controller';
import { readPrefs } from '../../../src/core/contract/options';
import { startPlay } from '../../../src/core/engine/play';
import { game } from '../../../src/games/blocks/game';
import { fakeClock } from '../../support/clock';

const COUNTDOWN_MS = 1800;

function open() {
  const clock = fakeClock();
  const host = { clock, prefs: () => readPrefs(game.menu.options, {}, ''), playFeedback() {}, changed() {} };
  const controller = new PlayController(game, startPlay(game.rules, 'marathon 1').data, host);
  return { clock, controller, played: () => controller.data.log.map(({ move }) => move).join(' ') };
}

function openCountingDown() {
  const opened = open();
  opened.controller.resume();
  opened.clock.pass(100);
  opened.controller.pause();
  opened.controller.resume();
  return opened;
}

describe.each([
  ['key', { kind: 'key', key: 'ArrowLeft' }],
  ['pad', { kind: 'pad', pad: 'left' }],
  ['gamepad', { kind: 'pad', pad: 'left', isPhysical: true }],
])('Left on a %s', (_, button) => {
  test('held through Start acts at once', () => {
    const { controller, played } = open();
    controller.input({ ...button, down: true });
    expect(played()).toBe('');
    controller.resume();
    expect(played()).toBe('L');
  });

  test('held through the countdown acts at its end, and repeats until it is let go', () => {
    const { controller, clock, played } = openCountingDown();
    controller.input({ ...button, down: true });
    clock.pass(COUNTDOWN_MS - 1);
    expect(played()).toBe('');
    clock.pass(1);
    expect(played()).toBe('L');
    clock.pass(180);
    controller.input({ ...button, down: false });
    clock.pass(500);
    expect(played()).toBe('L L');
  });

  test('held since before a pause acts again after it', () => {
    const { controller, clock, played } = open();
    controller.resume();
    controller.input({ ...button, down: true });
    clock.pass(100);
    controller.pause();
    controller.resume();
    clock.pass(COUNTDOWN_MS);
    expect(played()).toBe('L L');
  });

  test('let go before the countdown ends does nothing', () => {
    const { controller, clock, played } = openCountingDown();
    for (const down of [true, false]) controller.input({ ...button, down });
    clock.pass(COUNTDOWN_MS + 500);
    expect(played()).toBe('');
  });
});

test('of all the buttons held through the countdown, only the directions act', () => {
  const { controller, clock, played } = openCountingDown();
  for (const pad of ['drop', 'hold', 'rotate', 'unrotate', 'flip', 'right', 'down'])
    controller.input({ kind: 'pad', pad, down: true });
  clock.pass(COUNTDOWN_MS);
  expect(played()).toBe('R D');
});
