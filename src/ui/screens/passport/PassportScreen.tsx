import type { VNode } from 'preact';
import { APP_SCOPE, scoped } from '../../../app/preferences';
import { type GameOverview, overviewsOf, trainOf } from '../../../app/progress/overview';
import { isWon, POSTERS, type Poster, PRINTS, posterWithId } from '../../../app/progress/posters';
import { distanceOf, type KeptPostcard, postcardsOf } from '../../../app/ride/postcards';
import { type Progress, starsIn } from '../../../core/results/progress';
import { streaksOf } from '../../../core/results/streaks';
import { type Livery, liveriesFor, nextReward } from '../../../core/results/train';
import { passport } from '../../../locales/home';
import * as t from '../../../locales/passport';
import { LIVERY_PAINTS } from '../../../scenery/land';
import { afterDark, vistaAt } from '../../../scenery/vista';
import { formatCount } from '../../../text/format';
import { useTheme } from '../../appearance';
import { Figures } from '../../components/figures/Figures';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { Page, Problem } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import '../../scenery/frame.css';
import { Scenery } from '../../scenery/Scenery';
import { useServices } from '../../services';
import { useToday } from '../../use-today';
import { Postcards } from './Postcards';
import { PosterButton } from './PosterButton';
import { PosterSheet } from './PosterSheet';
import './passport.css';

function Liveries({ liveries, worn }: { liveries: readonly Livery[]; worn: Livery }): VNode {
  const { players } = useServices();
  return (
    <div class="liveries" role="radiogroup" aria-label={t.livery()}>
      {liveries.map((livery) => (
        <input
          key={livery}
          type="radio"
          name="livery"
          aria-label={t.liveryName({ livery })}
          style={{ color: LIVERY_PAINTS[livery] }}
          checked={livery === worn}
          onChange={() => players.setSettings(scoped(APP_SCOPE, { livery }))}
        />
      ))}
    </div>
  );
}

/** The train stands where the player has got furthest. */
function TrainView({ journeys }: { journeys: readonly Progress[] }): VNode {
  const train = trainOf(useServices().players.active, journeys);
  const total = starsIn(journeys);
  const number = Math.max(...journeys.map(({ next }) => next));
  const vista = vistaAt({ line: journeys.findIndex(({ next }) => next === number), number });
  const isNight = useTheme() === 'night';
  const reward = nextReward(total);
  const liveries = liveriesFor(total);
  return (
    <>
      <div class="window-frame" role="img" aria-label={t.train({ count: train.carriages.length })}>
        <Scenery outlook={{ vista: isNight ? afterDark(vista) : vista, train }} />
      </div>
      {liveries.length > 1 && <Liveries liveries={liveries} worn={train.livery} />}
      {reward && (
        <p class="dim next-reward">
          {t.toReward({ stars: reward.stars - total, reward: t.reward({ reward: reward.name }) })}
        </p>
      )}
    </>
  );
}

function Wall({ posters }: { posters: readonly Poster[] }): VNode {
  const { navigation } = useServices();
  return (
    <div class="poster-grid">
      {posters.map((poster) => (
        <PosterButton key={poster.id} poster={poster} open={() => navigation.openSheet(poster.id)} />
      ))}
    </div>
  );
}

const LINKS = [
  { label: t.statistics, href: '#/stats', icon: ICONS.stats },
  { label: t.history, href: '#/history', icon: ICONS.history },
];

interface Travels {
  readonly games: readonly GameOverview[];
  readonly km: number;
  readonly postcards: readonly KeptPostcard[];
}

async function load(context: LoadContext, player: string): Promise<Travels> {
  // The distance is worked out from these, which are then at hand.
  const games = await overviewsOf(context, player);
  const [km, postcards] = await Promise.all([distanceOf(context, player), postcardsOf(context, player)]);
  return { games, km, postcards };
}

export function PassportScreen(): VNode {
  const { players, navigation } = useServices();
  const { today, zone } = useToday();
  const { value: travels, failure, busy } = useLoad(load, players.active.id);
  const page = { title: passport(), corner: <PlayerPill />, busy };
  if (!travels) {
    return (
      <Page {...page}>
        <Problem cause={failure} />
      </Page>
    );
  }
  const { games, km, postcards } = travels;
  const journeys = games.map(({ progress }) => progress);
  const posters = POSTERS.filter((poster) => isWon(poster, journeys));
  const prints = PRINTS.filter((print) => isWon(print, journeys));
  const stamps = games.flatMap((game) => game.stamps);
  const figures = [
    [t.stars(), formatCount(starsIn(journeys))],
    [t.km(), formatCount(km)],
    [t.streak(), formatCount(streaksOf(stamps, today, zone).current)],
  ];
  const shown = posterWithId(navigation.sheet.value);
  return (
    <Page {...page}>
      <TrainView journeys={journeys} />
      <div class="card totals">
        <Figures figures={figures} />
      </div>
      <div class="menu">
        {LINKS.map(({ label, href, icon }) => (
          <a key={href} class="button" href={href}>
            <Icon path={icon} />
            {label()}
          </a>
        ))}
      </div>
      <Postcards postcards={postcards} />
      <h2>{t.posters({ count: posters.length, total: POSTERS.length })}</h2>
      {posters.length === 0 ? <p class="dim">{t.noPosters()}</p> : <Wall posters={posters} />}
      {prints.length > 0 && <h2>{t.prints()}</h2>}
      {prints.length > 0 && <Wall posters={prints} />}
      {shown && <PosterSheet poster={shown} />}
    </Page>
  );
}
