import { Play } from '../../core/engine/play';
import type { SavedPlay } from '../../core/records/saved-play';
import type { WordedMistake } from '../../text/coach';
import type { App } from '../app';
import { CoachClient } from './coach-client';
import { hostFor } from './live-play';
import { PlayController } from './play-controller';

/** A controller at the position before a mistake, where the coach judges the player's second try. Nothing is saved. */
export function retryController(
  app: App,
  saved: SavedPlay,
  mistake: WordedMistake | undefined,
  onError: (error: unknown) => void,
): PlayController {
  const play = new Play(saved.game.rules, saved.play);
  if (mistake) play.rewind(mistake.turn);
  const coach = new CoachClient(app.worker, saved.summary.game);
  const controller = new PlayController(saved.game, play.data, {
    ...hostFor(app, saved),
    changed(cause, { log, snapshot }) {
      if (cause !== 'pause') coach.cancel();
      if (!mistake || cause !== 'turn' || snapshot.cursor !== mistake.turn + 1) return;
      coach
        .askNow('judge', [play.snapshot.state, log[mistake.turn].move, mistake])
        .then(({ good, text }) => (good ? controller.say(text) : controller.rewind(text, mistake.turn)), onError);
    },
  });
  return controller;
}
