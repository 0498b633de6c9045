import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS, nameOfGame, stationOf } from '../../../app/games';
import { posterWithId } from '../../../app/progress/posters';
import { formatRoute } from '../../../app/route';
import { lapOf, REGIONS, regionsBefore, TERMINUS } from '../../../core/contract/journey';
import * as t from '../../../locales/journey';
import { freePlay } from '../../../locales/sheets';
import { paintOfLine } from '../../../scenery/lines';
import { formatNotes } from '../../../text/format';
import { nameOfStation } from '../../../text/stations';
import { ActionList } from '../../components/Action';
import { Header } from '../../components/Header';
import { Placeholder } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { PosterSheet } from '../passport/PosterSheet';
import { loadMap } from '../../../app/progress/map';
import { RegionPanel } from './RegionPanel';
import { Train } from './Train';
import '../../components/cards.css';
import './map.css';

const MOST_STARS = 3 * TERMINUS;

const numbersIn = (lap: number): number[] => Array.from({ length: TERMINUS }, (_, place) => lap * TERMINUS + place + 1);

/** Buttons to other laps, at one end of this one. */
function OtherLaps({ laps, choose }: { laps: readonly number[]; choose: (lap: number) => void }): VNode {
  const actions = laps.map((lap) => ({
    label: t.lap({ first: lap * TERMINUS + 1, last: (lap + 1) * TERMINUS }),
    once: true,
    act: () => choose(lap),
  }));
  return <ActionList class="other-laps" actions={actions} />;
}

export function MapScreen({ game }: { game: string }): VNode {
  const { players, navigation } = useServices();
  const [chosen, choose] = useState<number>();
  const { value: data, failure, busy } = useLoad(loadMap, game, players.active.id, chosen);
  if (!data) return <Placeholder title={nameOfGame(game)} failure={failure} canReload />;
  const { lap, next, left, livery, progress } = data;
  const line = GAME_IDS.indexOf(game);
  const total = numbersIn(lap).reduce((sum, number) => sum + (progress.stars[number] ?? 0), 0);
  const stars = { total, most: MOST_STARS };
  const note = formatNotes(nameOfStation(stationOf(game, next)), data.ideas[regionsBefore(next)]?.());
  const href = formatRoute({ screen: 'stop', game, number: next });
  const label = (data.isNextUnderWay ? t.continueStop : t.playStop)({ number: next });
  const poster = posterWithId(navigation.sheet.value);
  // On another lap, the map opens at the end that is nearer the train.
  const centre = Math.max(lap * TERMINUS + 1, Math.min((lap + 1) * TERMINUS, left ?? next));
  return (
    <main class="journey" style={{ '--line-paint': paintOfLine(line) }} aria-busy={busy}>
      <Header title={nameOfGame(game)}>
        <span class="pill" role="img" aria-label={t.starsName(stars)}>
          {t.starsOf(stars)}
        </span>
      </Header>
      <div class="map-scroll">
        <div class="map" key={lap}>
          <OtherLaps laps={[...new Set([0, lap - 1])].filter((other) => other >= 0 && other < lap)} choose={choose} />
          <div class="regions">
            {REGIONS.map((region, index) => (
              <RegionPanel key={region} index={lap * REGIONS.length + index} centre={centre} {...data} />
            ))}
            {lapOf(next) === lap && <Train line={line} livery={livery} from={left ?? next} to={next} />}
          </div>
          <OtherLaps laps={[lap + 1]} choose={choose} />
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
