import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stationOf } from '../../../app/games';
import { posterAt } from '../../../app/progress/posters';
import { formatRoute } from '../../../app/route';
import { REGIONS, STOPS_IN_REGION } from '../../../core/contract/journey';
import * as t from '../../../locales/journey';
import { placeOf, REGION_HEIGHT } from '../../../scenery/lines';
import { groundOf, mapOf } from '../../../scenery/map';
import { nameOfStation } from '../../../text/stations';
import { useTheme } from '../../appearance';
import { Stars } from '../../components/figures/Stars';
import { Icon, PLAY_ICONS } from '../../components/Icon';
import { useServices } from '../../services';
import { PosterButton } from '../passport/PosterButton';
import type { MapData } from './map-data';

const scrollTo = (link: HTMLElement | null): void => link?.scrollIntoView({ block: 'center' });

function StopLink({ game, progress, next, left, underWay, number }: MapData & { number: number }): VNode {
  const station = stationOf(game, number);
  const stars = progress.stars[number - 1];
  const { x, y } = placeOf(station);
  const name = t.stopName({ number, stars, station: nameOfStation(station) });
  const isUnderWay = underWay.includes(number);
  return (
    <li style={{ translate: `${x}px ${-(y % REGION_HEIGHT)}px` }} data-side={x > 0 ? 'right' : 'left'}>
      <a
        ref={number === (left ?? next) ? scrollTo : undefined}
        href={formatRoute({ screen: 'stop', game, number })}
        class={stars > 0 ? 'won' : undefined}
        aria-label={isUnderWay ? t.stopUnderWay({ name }) : name}
        aria-current={number === next ? 'step' : undefined}
      >
        {number}
        {stars > 0 && <Stars count={stars} />}
        {isUnderWay && <Icon path={PLAY_ICONS.pause} />}
      </a>
      <span aria-hidden="true">{nameOfStation(station)}</span>
    </li>
  );
}

export function RegionPanel({ index, ...data }: MapData & { index: number }): VNode {
  const { navigation } = useServices();
  const isNight = useTheme() === 'night';
  const region = REGIONS[index];
  const end = stationOf(data.game, (index + 1) * STOPS_IN_REGION);
  const { line, number: last } = end;
  const address = useMemo(() => mapOf(line, index, isNight), [line, index, isNight]);
  const name = t.region({ region });
  const poster = data.progress.posters.includes(region) ? posterAt(end) : undefined;
  return (
    <section class="region" aria-label={name} style={{ background: groundOf(line, index, isNight) }}>
      <img src={address} alt="" />
      <h2>
        {name} <small>{data.ideas[index]()}</small>
      </h2>
      <ol>
        {Array.from({ length: STOPS_IN_REGION }, (_, place) => (
          <StopLink key={place} {...data} number={last - STOPS_IN_REGION + place + 1} />
        ))}
      </ol>
      {poster && <PosterButton poster={poster} open={() => navigation.openSheet(poster.id)} />}
      {!poster && (
        <span class="poster unwon" role="img" aria-label={t.posterAt({ number: last })}>
          ?
        </span>
      )}
    </section>
  );
}
