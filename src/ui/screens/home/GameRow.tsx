import type { VNode } from 'preact';
import type { GAMES } from '../../../app/game-list';
import type { GameOverview } from '../../../app/progress/overview';
import { formatRoute } from '../../../app/route';
import type { Summary } from '../../../core/records/summary-schema';
import { STOPS } from '../../../core/results/progress';
import * as t from '../../../locales/home';
import { formatScoreOf } from '../../../text/results';
import { PlayProgress } from './PlayProgress';

interface Props {
  readonly entry: (typeof GAMES)[number];
  readonly overview: GameOverview | undefined;
  readonly inProgress: Summary | undefined;
}

/** A game's free play, and its journey: the first stop for a newcomer, and then the map. */
export function GameRow({ entry: { id, name, tagline, icon }, overview, inProgress }: Props): VNode {
  const { next = 1, total = 0 } = overview?.progress ?? {};
  const route = formatRoute(total > 0 ? { screen: 'journey', game: id } : { screen: 'stop', game: id, number: 1 });
  const best = overview?.best;
  const standing = best ? t.best({ best: formatScoreOf(best, BigInt(best.score)) }) : tagline();
  return (
    <div class="game-row">
      <a href={`#/${id}`}>
        <img src={icon} alt="" />
        <span>
          <strong>{name()}</strong> <small>{inProgress ? <PlayProgress play={inProgress} /> : standing}</small>
        </span>
      </a>
      <a href={route}>
        <span>{total > 0 ? t.stop({ number: next }) : t.learn()}</span>{' '}
        <span>{total > 0 ? t.stars({ stars: total }) : t.aMinute()}</span>{' '}
        <span class="unseen">{t.journeyIn({ game: name() })}</span>
        <i style={{ '--done': `${(100 * (next - 1)) / (STOPS - 1)}%` }} />
      </a>
    </div>
  );
}
