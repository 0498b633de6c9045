import { type MoveHistory, unplayed } from '../../core/engine/replay';
import { isOwnPosition, type Summary } from '../../core/records/summary';
import type { App } from '../app';
import { type PlayIntro, startPlay } from './start-play';

/** Moves on show: those of a stored play, or of a link, which has no `id` here. */
export interface Watched extends Pick<Summary, 'game' | 'edition' | 'mode' | 'player'> {
  readonly id?: string;
  readonly setup: string;
}

/** The active player has seen the coach, or someone else, play this deal. That is help, whenever they play it. */
export async function noteWatched(app: App, { id, game, edition, player, setup }: Watched): Promise<void> {
  const active = app.players.active.id;
  if (id !== undefined && player === active) {
    const saved = await app.plays.open(id);
    saved.noteHelp('hints');
    return app.plays.save(saved);
  }
  if ((await app.plays.playsOf(setup)).some((play) => play.player === active && play.hints > 0)) return;
  // The help is recorded as an unplayed practice play with a hint, so that backups carry it. History hides such plays.
  await startPlay(app, {
    game,
    edition,
    history: unplayed(setup),
    isOwn: false,
    occasion: { kind: 'practice' },
    hints: 1,
  });
}

/** Goes on from moves that were watched, as practice. They were not made in this try, so they count as hints. */
export const takeOver = (app: App, { game, edition, mode }: Watched, history: MoveHistory): Promise<PlayIntro> =>
  startPlay(app, { game, edition, history, isOwn: isOwnPosition(mode), occasion: { kind: 'practice' }, hints: 1 });
