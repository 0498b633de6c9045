import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { trainOf } from '../../../../app/progress/overview';
import { posterAt } from '../../../../app/progress/posters';
import { regionOf, STOPS_IN_REGION } from '../../../../core/contract/journey';
import { hashText } from '../../../../core/random';
import { type Progress, STOPS } from '../../../../core/results/progress';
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

/** Any tap or key brings the train in and lands the stars at once. */
function useSkipping(): void {
  useEffect(() => {
    const skip = (): void => {
      for (const part of document.querySelectorAll('.arrival, .result')) {
        for (const animation of part.getAnimations({ subtree: true })) animation.finish();
      }
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** The region's ten stops, as on the wall of a carriage. */
function RouteStrip({ station, progress }: { station: Station; progress: Progress }): VNode {
  const first = regionOf(station.number) * STOPS_IN_REGION;
  const classOf = (stars: number, place: number): string | undefined => {
    if (first + place + 1 === station.number) return 'here';
    return stars > 0 ? 'won' : undefined;
  };
  return (
    <div class="route-strip" aria-hidden="true">
      {progress.stars.slice(first, first + STOPS_IN_REGION).map((stars, place) => (
        <i key={place} class={classOf(stars, place)} />
      ))}
    </div>
  );
}

/** The train pulls into a stop's station. The end of a line and a full ticket get a terminus and fireworks. */
export function Arrival({ ending, ...context }: PlayContext & { ending: ShownEnding }): VNode {
  const { services, saved } = context;
  const station = ending.arrival?.station;
  const journeys = useJourneys(context);
  const isNight = useTheme() === 'night';
  const isFinale = !station || station.number === STOPS;
  const usual = station ? vistaAt(station) : vistaFrom(hashText(saved.summary.id));
  const vista: Vista = isFinale ? { ...usual, light: 'night' } : usual;
  const paint = paintOfLine(station?.line ?? 0);
  const poster = station && posterAt(station);
  useSkipping();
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
        {station ? nameOfStation(station) : t.fullTicket()} {station && isFinale && <small>{t.endOfLine()}</small>}
      </p>
      {station && journeys && <RouteStrip station={station} progress={journeys[station.line]} />}
      {poster && <PosterButton poster={poster} open={() => services.navigation.openSheet('poster')} />}
    </div>
  );
}
