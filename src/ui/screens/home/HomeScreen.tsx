import type { VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import { APP_SCOPE } from '../../../app/preferences';
import { postersIn } from '../../../app/progress/journey';
import { NO_PLAYS, type Overview, overviewOf } from '../../../app/progress/overview';
import type { Player } from '../../../core/records/player';
import type { Summary } from '../../../core/records/summary-schema';
import * as common from '../../../locales/app';
import * as t from '../../../locales/home';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Header } from '../../components/Header';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { type LoadContext, useLoad } from '../../hooks';
import { posterAddress } from '../../posters';
import { useServices } from '../../services';
import { useToday } from '../../use-today';
import { AppNotes } from './AppNotes';
import { GameRow } from './GameRow';
import { NextCard } from './NextCard';
import { TicketStub } from './TicketStub';
import { TrainingLink } from './TrainingLink';
import '../../components/cards.css';
import './home.css';

const PAGES = [
  { label: t.together, icon: ICONS.link, href: '#/together' },
  { label: t.stats, icon: ICONS.stats, href: '#/stats' },
  { label: t.history, icon: ICONS.history, href: '#/history' },
  { label: t.settings, icon: ICONS.options, href: '#/settings' },
];

/** Another tab may have played while this one was hidden. */
const load = (context: LoadContext, player: Player, _returns: number): Promise<Overview> => overviewOf(context, player);

export function HomeScreen(): VNode {
  const { players } = useServices();
  const { current, last, settings } = players.active;
  const { value: overview = last === undefined ? NO_PLAYS : undefined, busy } = useLoad(
    load,
    players.active,
    useToday().returns,
  );
  const inProgress = (game: string): Summary | undefined => overview?.unfinished.find(({ id }) => id === current[game]);
  const posters = postersIn(overview?.games.map(({ progress }) => progress) ?? []);
  const view = posters.find((region) => region === settings[`${APP_SCOPE}.view`]) ?? posters.at(-1);
  return (
    <main class="page home" aria-busy={busy}>
      <Header title={common.appName()} back={null}>
        <PlayerPill />
      </Header>
      <div class="scenery" style={view && { backgroundImage: `url("${posterAddress(view)}")` }} />
      <div class="home-choices">
        <NextCard overview={overview} />
        <nav class="games" aria-label={t.games()}>
          {GAMES.map((entry, index) => (
            <GameRow key={entry.id} entry={entry} overview={overview?.games[index]} inProgress={inProgress(entry.id)} />
          ))}
          <div class="daily-row">
            <TicketStub overview={overview} />
            <TrainingLink overview={overview} />
          </div>
        </nav>
        <AppNotes isWorthKeeping={last !== undefined} />
      </div>
      <nav class="keys bar" aria-label={common.more()}>
        {PAGES.map(({ label, icon, href }) => (
          <a key={href} class="key" href={href}>
            <Icon path={icon} />
            {label()}
          </a>
        ))}
      </nav>
    </main>
  );
}
