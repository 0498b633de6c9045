// A stop on a game's journey.

import type { Variant } from '../../core/contract/game';
import { unplayed } from '../../core/engine/replay';
import { optional } from '../../core/optional';
import type { OccasionOf, PlayOf } from '../../core/records/kind-rules';
import type { Finish } from '../../core/records/summary-schema';
import { compareResults } from '../../core/results/ranking';
import * as t from '../../locales/kinds';
import type { App } from '../app';
import { loadExtras, stationOf } from '../games';
import type { LivePlay } from '../live/live-play';
import type { Watcher } from '../live/watcher';
import { loadExercises } from '../parts';
import type { PlayIntro } from '../plays/start-play';
import { startPlay } from '../plays/start-play';
import type { Kind } from './kind';

/** The active player's try at a stop: the one under way, or else a new one. */
export async function openStop(app: App, game: string, number: number): Promise<PlayIntro> {
  const player = app.players.active.id;
  const [{ stopAt }, tries] = await Promise.all([loadExercises(), app.plays.atStops(player, game, number)]);
  const latest = tries.at(0);
  if (latest?.outcome === 'playing' && (await app.plays.find(latest.id))?.ok) return { summary: latest };
  const { id, setup, marks, made } = await stopAt(app, { player, game }, number);
  const occasion = { kind: 'stop' as const, stop: id, number, marks: [...marks], made };
  return startPlay(app, {
    player,
    game,
    history: unplayed(setup),
    isOwn: false,
    occasion,
    retry: latest !== undefined,
  });
}

/** One star for the goal, and one for each mark that is reached without a hint. */
function starsFor(variant: Variant, { marks }: OccasionOf<'stop'>, finish: Omit<Finish, 'stars'>): number {
  if (finish.outcome !== 'won') return 0;
  const reaches = (mark: number): boolean => compareResults(variant, finish, { ...finish, score: String(mark) }) <= 0;
  return finish.hinted ? 1 : 1 + marks.filter(reaches).length;
}

async function watch(app: App, play: PlayOf<'stop'>, live: LivePlay): Promise<Watcher> {
  const [{ Lesson, layAhead }, { journey }] = await Promise.all([loadExercises(), loadExtras(play.game)]);
  void optional(layAhead(app, play, play.occasion.number));
  return new Lesson(app, live, play, journey);
}

export const stop: Kind<'stop', 'stop'> = {
  isCurrent: false,
  undoesFinish: true,
  restartsAs: 'same',
  isFromMenu: false,
  isExercise: true,
  isJudged: false,
  keepsBestFinish: () => true,
  starsFor,
  screen: 'stop',
  open: (app, { game, number }) => openStop(app, game, number),
  routeOf: ({ game, occasion }) => ({ screen: 'stop', game, number: occasion.number }),
  station: ({ game, occasion }) => stationOf(game, occasion.number),
  note: ({ occasion }) => t.stop(occasion),
  title: ({ occasion }) => t.stop(occasion),
  watch,
  ending: async (app, play, live) => (await loadExercises()).stopEnding(app, play, live),
};
