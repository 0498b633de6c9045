import type { VNode } from 'preact';
import { GAME_IDS, TRAINED_GAMES } from '../../../app/games';
import type { Overview } from '../../../app/progress/overview';
import { formatRoute } from '../../../app/route';
import * as t from '../../../locales/home';
import { useToday } from '../../use-today';

/** Leads to the game with most to retry, or else the one played last. A newcomer has nothing to train, and is not shown it. */
export function TrainingLink({ overview }: { overview: Overview | undefined }): VNode | null {
  const { today } = useToday();
  if (!overview?.games.some(({ lastPlayed }) => lastPlayed > 0)) return null;
  const games = TRAINED_GAMES.map((game) => {
    const { dueDays, lastPlayed } = overview.games[GAME_IDS.indexOf(game)];
    return { game, lastPlayed, due: dueDays.filter((day) => day <= today).length };
  });
  const [{ game }] = games.sort((a, b) => b.due - a.due || b.lastPlayed - a.lastPlayed);
  return (
    <a class="stub training" href={formatRoute({ screen: 'train', game })}>
      <strong>{t.training()}</strong> <small>{t.due({ count: games.reduce((sum, { due }) => sum + due, 0) })}</small>
    </a>
  );
}
