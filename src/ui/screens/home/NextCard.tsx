import type { ComponentChildren, VNode } from 'preact';
import type { App } from '../../../app/app';
import { GAMES } from '../../../app/game-list';
import { stationOf } from '../../../app/games';
import { lastLineIn, nextStopOn, type Overview } from '../../../app/progress/overview';
import { rideUnderWay, routeOfRide } from '../../../app/ride/state';
import { formatRoute, type Route } from '../../../app/route';
import { TERMINUS } from '../../../core/contract/journey';
import type { Summary } from '../../../core/records/summary';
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

function resuming(app: App, summary: Summary, { icon, name }: (typeof GAMES)[number]): Offer {
  const player = app.players.active;
  const { id, game } = summary;
  const offer = { icon, title: t.continueGame({ game: name() }), detail: <PlayProgress play={summary} /> };
  if (rideUnderWay(app, player.id)?.legs.at(-1)?.plays.includes(id)) return { ...offer, route: routeOfRide(player) };
  return { ...offer, route: player.current[game] === id ? { screen: 'game', game } : { screen: 'play', id } };
}

/** The play that was left, unless the player has gone on with a journey since; or else a stop. */
function offerFor(app: App, overview: Overview): Offer {
  const [summary] = overview.unfinished;
  const line = lastLineIn(overview);
  const { progress, lastPlayed } = overview.games[line];
  const isNew = progress.total === 0;
  const left = summary && GAMES.find(({ id }) => id === summary.game);
  if (left && (isNew || lastPlayed <= summary.updated)) return resuming(app, summary, left);
  const { id, name, tagline, icon } = GAMES[line];
  const number = nextStopOn(overview, line);
  const route = { screen: 'stop', game: id, number } as const;
  if (isNew)
    return { icon, route, title: t.start({ isNewcomer: lastPlayed === 0 }), detail: formatNotes(name(), tagline()) };
  const place = { game: name(), number, count: TERMINUS };
  const detail = number > TERMINUS ? t.stopBeyond(place) : t.stopOf(place);
  return { icon, route, detail, title: t.nextStop({ station: nameOfStation(stationOf(id, number)) }) };
}

/** The one obvious thing to do. It keeps its place while it loads, so that nothing moves under a thumb. */
export function NextCard({ overview }: { overview: Overview | undefined }): VNode {
  const services = useServices();
  if (!overview) return <div class="continue" />;
  const { icon, title, detail, route } = offerFor(services, overview);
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
