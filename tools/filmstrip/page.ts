// The page behind `npm run filmstrip`: one move on the real stage, held at any instant.

import { h, render } from 'preact';
import { loadExtras, loadGameAndView } from '../../src/app/games';
import { gamePrefs } from '../../src/app/preferences';
import { loadWords, setLanguage } from '../../src/app/words';
import { afterPaint } from '../../src/board/frame-loop';
import { addOverlay } from '../../src/board/overlay';
import { Stage } from '../../src/board/stage';
import type { Scene } from '../../src/board/view';
import type { Game } from '../../src/core/contract/game';
import type { Move, Step } from '../../src/core/contract/rules';
import { playTurn } from '../../src/core/engine/line';
import { parseLog } from '../../src/core/engine/log';
import { startPlay, type Play } from '../../src/core/engine/play';
import { isOver } from '../../src/core/engine/replay';
import { ProblemError, unwrap } from '../../src/core/result';
import { describeError } from '../../src/text/problems';
import { Readouts } from '../../src/ui/components/stage/Readouts';
import '../../src/ui/styles/tokens.css';
import '../../src/ui/styles/base.css';
import '../../src/ui/components/stage/stage.css';
import '../../src/ui/screens/play/stop.css';

interface Shot {
  readonly game: string;
  readonly setup: string;
  /** As it is stored, or bare moves, each of which waits for the rules to finish the one before. */
  readonly log: string;
  /** From 1. The last move, unless it is given. */
  readonly move?: number;
  readonly theme: string;
}

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

const painted = (): Promise<void> => new Promise(afterPaint);

/** Plays up to the move that is filmed, and returns it unmade. */
function playUpTo(game: Game, play: Play, { log, move }: Shot): Move {
  const words = log.trim().split(/\s+/);
  const entries = words[0].includes(':') ? unwrap(parseLog(words.join(' '))) : undefined;
  const moves = entries?.map((entry) => entry.move) ?? words;
  const last = (move ?? moves.length) - 1;
  if (!(last in moves)) throw new Error(`There is no move ${move}: the log has ${moves.length}.`);
  for (let index = 0; index <= last; index++) {
    if (entries) play.advance(entries[index].at);
    else playTurn(game, play, []);
    if (index < last && play.move(moves[index]).length === 0) throw new Error(`Move ${index + 1} is illegal.`);
  }
  return moves[last];
}

/** Shows the board before the move. Returns what draws it so many milliseconds after, which must not go back. */
async function setUp(shot: Shot): Promise<(ms: number) => Promise<void>> {
  await setLanguage({ tag: 'en', locale: 'en-GB' });
  await loadWords('first');
  const { id, game, view } = await loadGameAndView(shot.game);
  const play = startPlay(game.rules, shot.setup);
  const move = playUpTo(game, play, shot);
  const began = play.snapshot.time;
  const prefs = { ...gamePrefs(id, game, {}), theme: shot.theme, clear: 'off', hand: 'right', nudge: 'off' };
  const still = { rate: 0, prefs, gesture: game.controls.idle, annotations: [], paused: false };
  const sceneAt = (time: number, steps: readonly Step<unknown, unknown>[] = []): Scene => {
    const { state } = play.snapshot;
    const events = steps.flatMap((step) => step.events);
    const readouts = game.display.readouts(state, time);
    return { ...still, state, time, events, readouts, hint: undefined, demonstration: undefined, photo: undefined };
  };
  document.documentElement.dataset.theme = shot.theme;
  find('.stage').dataset.game = id;
  const stage = new Stage(find('.stage-host'), view, sceneAt(began));
  addOverlay(stage, find('.overlay'), (await loadExtras(id)).choreography, () => undefined);
  const show = (scene: Scene): Promise<void> => {
    if (!view.drawsReadouts) render(h(Readouts, scene), find('header'));
    stage.show(scene);
    stage.drawUntil();
    return painted();
  };
  await show(sceneAt(began));
  let isMade = false;
  return async (ms) => {
    const steps = isMade ? undefined : play.move(move);
    if (steps?.length === 0) throw new Error(`The move ${move} is illegal.`);
    if (steps) await show(sceneAt(began, steps));
    isMade = true;
    const nextTick = (): number =>
      isOver(game.rules, play.snapshot.state) ? Infinity : game.rules.wakeAt(play.snapshot.state);
    for (let due = nextTick(); due <= began + ms; due = nextTick()) await show(sceneAt(due, play.advance(due)));
    find('.stage-status').textContent = `${ms} ms`;
    await show(sceneAt(began + ms));
  };
}

async function begin(shot: Shot): Promise<void> {
  const explain = (error: unknown): never => {
    throw error instanceof ProblemError ? new Error(describeError(error)) : error;
  };
  Object.assign(window, { drawAt: await setUp(shot).catch(explain) });
}

Object.assign(window, { begin });
