import type { VNode } from 'preact';
import { trainOf } from '../../../../app/progress/overview';
import { posterAt } from '../../../../app/progress/posters';
import { regionsBefore, STOPS_IN_REGION, TERMINUS } from '../../../../core/contract/journey';
import { hashText } from '../../../../core/random';
import type { Progress } from '../../../../core/results/progress';
import type { Station } from '../../../../core/stations';
import * as t from '../../../../locales/journey';
import { paintOfLine } from '../../../../scenery/lines';
import { afterDark, type Vista, vistaAt, vistaFrom } from '../../../../scenery/vista';
import { nameOfStation } from '../../../../text/stations';
import { useTheme } from '../../../appearance';
import { Scenery } from '../../../scenery/Scenery';
import { PosterButton } from '../../passport/PosterButton';
import type { PlayContext } from '../context';
import type { ShownEnding } from '../use-ending';
import './arrival.css';
import { useJourneys } from './use-journeys';
import { useSkipping } from './use-skipping';

/** The region's ten stops, as on the wall of a carriage. */
function RouteStrip({ station, progress }: { station: Station; progress: Progress }): VNode {
  const first = regionsBefore(station.number) * STOPS_IN_REGION + 1;
  const numbers = Array.from({ length: STOPS_IN_REGION }, (_, place) => first + place);
  const classOf = (number: number): string | undefined => {
    if (number === station.number) return 'here';
    return progress.stars[number] ? 'won' : undefined;
  };
  return (
    <div class="route-strip" aria-hidden="true">
      {numbers.map((number) => (
        <i key={number} class={classOf(number)} />
      ))}
    </div>
  );
}

/** The train pulls into a stop's station. Stop 60 and a full ticket get a terminus and fireworks. */
export function Arrival({ ending, ...context }: PlayContext & { ending: ShownEnding }): VNode {
  const { services, saved } = context;
  const station = ending.arrival?.station;
  const journeys = useJourneys(context);
  const isNight = useTheme() === 'night';
  const isFinale = !station || station.number === TERMINUS;
  const usual = station ? vistaAt(station) : vistaFrom(hashText(saved.summary.id));
  const vista: Vista = isFinale ? { ...usual, light: 'night' } : usual;
  const paint = paintOfLine(station?.line ?? 0);
  const poster = station && posterAt(station);
  useSkipping('.arrival, .result');
  return (
    <div class="arrival" style={{ '--line-paint': paint }} data-no-play>
      {journeys && (
        <Scenery
          pullsIn={ending.isFresh}
          outlook={{
            vista: isNight ? afterDark(vista) : vista,
            train: trainOf(services.players.active, journeys),
            end: isFinale ? 'terminus' : 'station',
            roof: paint,
            hasFireworks: isFinale,
          }}
        />
      )}
      <p class="station-sign">
        {station ? nameOfStation(station) : t.fullTicket()} {station && isFinale && <small>{t.lineGoesOn()}</small>}
      </p>
      {station && journeys && <RouteStrip station={station} progress={journeys[station.line]} />}
      {poster && <PosterButton poster={poster} open={() => services.navigation.openSheet('poster')} />}
    </div>
  );
}
