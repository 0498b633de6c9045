import type { ComponentChildren, VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import { stationOf } from '../../../app/games';
import { lastLineIn, nextStopOn, type Overview } from '../../../app/progress/overview';
import { formatRoute, type Route } from '../../../app/route';
import type { Player } from '../../../core/records/player';
import { STOPS } from '../../../core/results/progress';
import * as t from '../../../locales/home';
import { formatNotes } from '../../../text/format';
import { nameOfStation } from '../../../text/stations';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { useServices } from '../../services';
import { PlayProgress } from './PlayProgress';

interface Offer {
  readonly icon: string;
  readonly title: string;
  readonly detail: ComponentChildren;
  readonly route: Route;
}

/** The play that was left, unless the player has gone on with a journey since; or else a stop. */
function offerFor(overview: Overview, { current }: Player): Offer {
  const { games } = overview;
  const [summary] = overview.unfinished;
  const latest = games[lastLineIn(overview)];
  const left = summary && GAMES.find(({ id }) => id === summary.game);
  const { total, next: number, stars } = latest.progress;
  const isOnJourney = total > 0 && stars[number - 1] === 0;
  if (left && !(isOnJourney && latest.lastPlayed > summary.updated)) {
    return {
      icon: left.icon,
      title: t.continueGame({ game: left.name() }),
      detail: <PlayProgress play={summary} />,
      route: current[left.id] === summary.id ? { screen: 'game', game: left.id } : { screen: 'play', id: summary.id },
    };
  }
  // A journey that is finished gives way to one that is not.
  const index = stars.includes(0)
    ? games.indexOf(latest)
    : games.findIndex(({ progress }) => progress.stars.includes(0));
  if (index < 0) return { ...GAMES[0], title: t.allStops(), detail: t.allStopsDetail(), route: { screen: 'daily' } };
  const { id, name, tagline, icon } = GAMES[index];
  const next = nextStopOn(overview, index);
  const isNew = games[index].progress.total === 0;
  return {
    icon,
    title: isNew
      ? t.start({ isNewcomer: latest.lastPlayed === 0 })
      : t.nextStop({ station: nameOfStation(stationOf(id, next)) }),
    detail: isNew ? formatNotes(name(), tagline()) : t.stopOf({ game: name(), number: next, count: STOPS }),
    route: { screen: 'stop', game: id, number: next },
  };
}

/** The one obvious thing to do. It keeps its place while it loads, so that nothing moves under a thumb. */
export function NextCard({ overview }: { overview: Overview | undefined }): VNode {
  const { players } = useServices();
  if (!overview) return <div class="continue" />;
  const { icon, title, detail, route } = offerFor(overview, players.active);
  return (
    <a class="continue primary" href={formatRoute(route)}>
      <img src={icon} alt="" />
      <span>
        <strong>{title}</strong> {detail}
      </span>
      <Icon path={ICONS.forward} />
    </a>
  );
}
