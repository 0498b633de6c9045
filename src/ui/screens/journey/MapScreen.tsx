import type { VNode } from 'preact';
import { GAME_IDS, nameOfGame, stationOf } from '../../../app/games';
import { posterWithId } from '../../../app/progress/posters';
import { formatRoute } from '../../../app/route';
import { REGIONS, regionOf } from '../../../core/contract/journey';
import { STOPS } from '../../../core/results/progress';
import * as t from '../../../locales/journey';
import { seeTrain } from '../../../locales/kinds';
import { freePlay } from '../../../locales/sheets';
import { paintOfLine } from '../../../scenery/lines';
import { formatNotes } from '../../../text/format';
import { nameOfStation } from '../../../text/stations';
import { Header } from '../../components/Header';
import { Placeholder } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { PosterSheet } from '../passport/PosterSheet';
import { loadMap, type MapData } from './map-data';
import { RegionPanel } from './RegionPanel';
import { Train } from './Train';
import '../../components/cards.css';
import './map.css';

const MOST_STARS = 3 * STOPS;

function wayOn({ game, ideas, progress, next, underWay }: MapData): { note: string; label: string; href: string } {
  const note = formatNotes(nameOfStation(stationOf(game, next)), ideas[regionOf(next)]());
  const href = formatRoute({ screen: 'stop', game, number: next });
  if (underWay.includes(next)) return { note, href, label: t.continueStop({ number: next }) };
  if (progress.total === MOST_STARS) return { note: t.lineComplete(), href: '#/passport', label: seeTrain() };
  return { note, href, label: (progress.stars[next - 1] > 0 ? t.moreStars : t.playStop)({ number: next }) };
}

export function MapScreen({ game }: { game: string }): VNode {
  const { players, navigation } = useServices();
  const { value: data, failure } = useLoad(loadMap, game, players.active.id);
  if (!data) return <Placeholder title={nameOfGame(game)} failure={failure} canReload />;
  const { next, left, livery } = data;
  const line = GAME_IDS.indexOf(game);
  const stars = { total: data.progress.total, most: MOST_STARS };
  const { note, label, href } = wayOn(data);
  const poster = posterWithId(navigation.sheet.value);
  return (
    <main class="journey" style={{ '--line-paint': paintOfLine(line) }}>
      <Header title={nameOfGame(game)}>
        <span class="pill" role="img" aria-label={t.starsName(stars)}>
          {t.starsOf(stars)}
        </span>
      </Header>
      <div class="map-scroll">
        <div class="map">
          {REGIONS.map((region, index) => (
            <RegionPanel key={region} index={index} {...data} />
          ))}
          <Train line={line} livery={livery} from={left ?? next} to={next} />
        </div>
      </div>
      <div class="card map-next">
        <small>{note}</small>
        <a class="button" href={formatRoute({ screen: 'game', game })}>
          {freePlay()}
        </a>
        <a class="button primary" href={href}>
          {label}
        </a>
      </div>
      {poster && <PosterSheet poster={poster} />}
    </main>
  );
}
