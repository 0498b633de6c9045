import type { VNode } from 'preact';
import { NO_PLAYS, type Overview, overviewOf } from '../../../app/progress/overview';
import type { Player } from '../../../core/records/player';
import * as common from '../../../locales/app';
import * as t from '../../../locales/home';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Header } from '../../components/Header';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { useToday } from '../../use-today';
import { AppNotes } from './AppNotes';
import { Doors } from './Doors';
import { HomeWindow } from './HomeWindow';
import { NextCard } from './NextCard';
import { RideCard } from './RideCard';
import { TicketStub } from './TicketStub';
import '../../components/cards.css';
import './home.css';

const PAGES = [
  { label: t.together, icon: ICONS.link, href: '#/together' },
  { label: t.passport, icon: ICONS.passport, href: '#/passport' },
  { label: t.settings, icon: ICONS.options, href: '#/settings' },
];

/** Another tab may have played while this one was hidden. */
const load = (context: LoadContext, player: Player, _returns: number): Promise<Overview> => overviewOf(context, player);

export function HomeScreen(): VNode {
  const { players } = useServices();
  const { last } = players.active;
  const { value: overview = last === undefined ? NO_PLAYS : undefined, busy } = useLoad(
    load,
    players.active,
    useToday().returns,
  );
  return (
    <main class="page home" aria-busy={busy}>
      <Header title={common.appName()} back={null}>
        <PlayerPill />
      </Header>
      <HomeWindow overview={overview} />
      <div class="home-choices">
        <NextCard overview={overview} />
        <Doors overview={overview} />
        <RideCard />
        <TicketStub overview={overview} />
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
