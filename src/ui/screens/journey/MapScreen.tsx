import type { VNode } from 'preact';
import { nameOfGame } from '../../../app/games';
import { loadJourney, postersOf, progressIn, type Whereabouts, whereaboutsIn } from '../../../app/progress/journey';
import { type Journey, REGIONS, type Region, regionOf, STOPS_IN_REGION } from '../../../core/contract/journey';
import { type Progress, STOPS } from '../../../core/results/progress';
import * as t from '../../../locales/journey';
import { formatNotes } from '../../../text/format';
import { Stars } from '../../components/figures/Stars';
import { Header } from '../../components/Header';
import { Icon, PLAY_ICONS } from '../../components/Icon';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { formatRoute } from '../../../app/route';
import { posterAddress } from '../../posters';
import { useServices } from '../../services';
import { PosterSheet } from './PosterSheet';
import { placeOfStop, REGION_HEIGHT, Train } from './Train';
import '../../components/cards.css';
import './map.css';
import './regions.css';

interface MapData extends Whereabouts {
  readonly game: string;
  readonly ideas: Journey['ideas'];
  readonly progress: Progress;
  readonly posters: readonly Region[];
  /** Where the train stands, and the large button leads. */
  readonly next: number;
}

/** The try that was just left, or else the first stop from there that has no star. */
function nextStop({ stars, next }: Progress, { left, underWay }: Whereabouts): number {
  if (left === undefined) return next;
  return underWay.includes(left) ? left : stars.indexOf(0, left - 1) + 1 || next;
}

async function load(context: LoadContext, game: string, player: string): Promise<MapData> {
  const [{ ideas }, progress, posters, whereabouts] = await Promise.all([
    loadJourney(game),
    progressIn(context, game, player),
    postersOf(context, player),
    whereaboutsIn(context, game, context.players.active),
  ]);
  return { game, ideas, progress, posters, ...whereabouts, next: nextStop(progress, whereabouts) };
}

const scrollTo = (link: HTMLElement | null): void => link?.scrollIntoView({ block: 'center' });

function StopLink({ game, progress, next, left, underWay, number }: MapData & { number: number }): VNode {
  const stars = progress.stars[number - 1];
  const { x, y } = placeOfStop(number);
  const name = t.stopName({ number, stars });
  const isUnderWay = underWay.includes(number);
  return (
    <li style={{ translate: `${x}px ${-(y % REGION_HEIGHT)}px` }}>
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
    </li>
  );
}

function RegionPanel({ index, ...data }: MapData & { index: number }): VNode {
  const { navigation } = useServices();
  const region = REGIONS[index];
  const last = (index + 1) * STOPS_IN_REGION;
  const name = t.region({ region });
  const isWon = data.posters.includes(region);
  return (
    <section class="region" data-region={region} aria-label={name}>
      <h2>
        {name} <small>{data.ideas[index]()}</small>
      </h2>
      <ol>
        {Array.from({ length: STOPS_IN_REGION }, (_, place) => (
          <StopLink key={place} {...data} number={last - STOPS_IN_REGION + place + 1} />
        ))}
      </ol>
      <button
        type="button"
        class="poster"
        aria-label={t.posterName({ isWon, region: name, number: last })}
        disabled={!isWon}
        onClick={() => navigation.openSheet(region)}
      >
        <img src={posterAddress(region)} alt="" loading="lazy" />
        {isWon ? name : t.posterAt({ number: last })}
      </button>
    </section>
  );
}

export function MapScreen({ game }: { game: string }): VNode {
  const { players, navigation } = useServices();
  const { value: data, failure } = useLoad(load, game, players.active.id);
  if (!data) return <Placeholder title={nameOfGame(game)} failure={failure} canReload />;
  const { next, left, underWay } = data;
  const stars = { total: data.progress.total, most: 3 * STOPS };
  return (
    <main class="journey">
      <Header title={nameOfGame(game)}>
        <span class="pill stop-number" role="img" aria-label={t.starsName(stars)}>
          {t.starsOf(stars)}
        </span>
      </Header>
      <div class="map-scroll">
        <div class="map">
          {REGIONS.map((region, index) => (
            <RegionPanel key={region} index={index} {...data} />
          ))}
          <Train from={left ?? next} to={next} />
        </div>
      </div>
      <div class="card map-next">
        <small>{formatNotes(t.region({ region: REGIONS[regionOf(next)] }), data.ideas[regionOf(next)]())}</small>
        <a class="button primary" href={formatRoute({ screen: 'stop', game, number: next })}>
          {(underWay.includes(next) ? t.continueStop : t.playStop)({ number: next })}
        </a>
      </div>
      {navigation.sheet.value && <PosterSheet region={navigation.sheet.value} />}
    </main>
  );
}
