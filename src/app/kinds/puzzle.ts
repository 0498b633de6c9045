// A training puzzle, which the coach judges.

import { dayAt, today } from '../../core/calendar';
import { unplayed } from '../../core/engine/replay';
import type { PlayOf } from '../../core/records/kind-rules';
import type { Summary } from '../../core/records/summary-schema';
import { fail } from '../../core/result';
import type { App } from '../app';
import { loadExtras, nameOfGame, TRAINED_GAMES } from '../games';
import type { LivePlay } from '../live/live-play';
import type { Watcher } from '../live/watcher';
import { loadExercises } from '../parts';
import type { PlayIntro } from '../plays/start-play';
import { startPlay } from '../plays/start-play';
import type { Moment } from '../progress/training';
import type { Kind } from './kind';

const presentKey = (game: string): string => `train-${game}`;

export function startPuzzle(app: App, game: string, player: string, moment: Moment): Promise<PlayIntro> {
  const { setup, turns, rating, source, run } = moment;
  const occasion = { kind: 'puzzle', turns, rating, source, run } as const;
  return startPlay(app, { player, game, occasion, history: unplayed(setup), isOwn: true });
}

async function dealPuzzle(app: App, game: string): Promise<PlayIntro> {
  const player = app.players.active.id;
  const { nextPuzzle } = await loadExercises();
  const intro = await startPuzzle(app, game, player, await nextPuzzle(app, game, player));
  app.players.edit(player, { current: { ...app.players.active.current, [presentKey(game)]: intro.summary.id } });
  return intro;
}

/** A puzzle stays until it is judged. A missed one stays, with its explanation, until Next or the end of the day. */
function isStillWanted({ clock }: App, { finish }: Summary): boolean {
  return !finish || (!finish.solved && dayAt(clock, finish.at) === today(clock));
}

/** The active player's present puzzle, or else their next. */
export async function openPuzzle(app: App, game: string): Promise<PlayIntro> {
  if (!TRAINED_GAMES.includes(game)) fail('noTraining', { game: nameOfGame(game) });
  const id = app.players.active.current[presentKey(game)];
  const present = id === undefined ? undefined : await app.plays.find(id);
  return present?.ok && isStillWanted(app, present.value.summary)
    ? { summary: present.value.summary }
    : dealPuzzle(app, game);
}

async function watch(app: App, play: PlayOf<'puzzle'>, live: LivePlay): Promise<Watcher> {
  const [{ Judge }, { coachText }] = await Promise.all([loadExercises(), loadExtras(play.game)]);
  return new Judge(app, live, play, coachText, () => dealPuzzle(app, play.game));
}

export const puzzle: Kind<'puzzle', 'train'> = {
  isCurrent: false,
  undoesFinish: true,
  restartsAs: 'practice',
  isFromMenu: false,
  isExercise: true,
  isJudged: true,
  keepsBestFinish: () => false,
  screen: 'train',
  open: (app, { game }) => openPuzzle(app, game),
  routeOf: ({ game }) => ({ screen: 'train', game }),
  watch,
};
