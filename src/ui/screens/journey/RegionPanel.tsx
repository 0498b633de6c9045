import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stationOf } from '../../../app/games';
import { posterAt } from '../../../app/progress/posters';
import { formatRoute } from '../../../app/route';
import { regionOf, STOPS_IN_REGION } from '../../../core/contract/journey';
import * as t from '../../../locales/journey';
import { placeOf, REGION_HEIGHT } from '../../../scenery/lines';
import { groundOf, mapOf } from '../../../scenery/map';
import { nameOfStation } from '../../../text/stations';
import { useTheme } from '../../appearance';
import { Stars } from '../../components/figures/Stars';
import { Icon, PLAY_ICONS } from '../../components/Icon';
import { useServices } from '../../services';
import { PosterButton } from '../passport/PosterButton';
import type { MapData } from '../../../app/progress/map';

const scrollTo = (link: HTMLElement | null): void => link?.scrollIntoView({ block: 'center' });

interface Props extends MapData {
  /** The stop that the map opens at. */
  readonly centre: number;
}

function StopLink({ game, progress, next, centre, underWay, number }: Props & { number: number }): VNode {
  const station = stationOf(game, number);
  const stars = progress.stars[number] ?? 0;
  const { x, y } = placeOf(station);
  const name = t.stopName({ number, stars, station: nameOfStation(station) });
  const isUnderWay = underWay.includes(number);
  return (
    <li style={{ translate: `${x}px ${-(y % REGION_HEIGHT)}px` }} data-side={x > 0 ? 'right' : 'left'}>
      <a
        ref={number === centre ? scrollTo : undefined}
        href={formatRoute({ screen: 'stop', game, number })}
        class={stars > 0 ? 'won' : undefined}
        aria-label={isUnderWay ? t.stopUnderWay({ name }) : name}
        aria-current={number === next ? 'step' : undefined}
      >
        <span style={{ '--digits': String(number).length }}>{number}</span>
        {stars > 0 && <Stars count={stars} />}
        {isUnderWay && <Icon path={PLAY_ICONS.pause} />}
      </a>
      <span aria-hidden="true">{nameOfStation(station)}</span>
    </li>
  );
}

export function RegionPanel({ index, ...data }: Props & { index: number }): VNode {
  const { navigation } = useServices();
  const isNight = useTheme() === 'night';
  const end = stationOf(data.game, (index + 1) * STOPS_IN_REGION);
  const { line, number: last } = end;
  const region = regionOf(last);
  const prize = posterAt(end);
  const address = useMemo(() => mapOf(line, index, isNight), [line, index, isNight]);
  const name = t.region({ region });
  const poster = data.progress.posters.includes(region) ? prize : undefined;
  return (
    <section class="region" aria-label={name} style={{ background: groundOf(line, index, isNight) }}>
      <img src={address} alt="" />
      <h2>
        {name} <small>{(data.ideas.at(index) ?? t.madeForYou)()}</small>
      </h2>
      <ol>
        {Array.from({ length: STOPS_IN_REGION }, (_, place) => (
          <StopLink key={place} {...data} number={last - STOPS_IN_REGION + place + 1} />
        ))}
      </ol>
      {poster && <PosterButton poster={poster} open={() => navigation.openSheet(poster.id)} />}
      {prize && !poster && (
        <span class="poster unwon" role="img" aria-label={t.posterAt({ number: last })}>
          ?
        </span>
      )}
    </section>
  );
}
