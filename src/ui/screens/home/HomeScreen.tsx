import type { VNode } from 'preact';
import { GAMES } from '../../../app/games';
import { unfinishedPlays } from '../../../app/history';
import type { SavedPlay } from '../../../core/records/saved-play';
import * as common from '../../../locales/app';
import * as t from '../../../locales/home';
import { formatProgress } from '../../../text/results';
import { Button } from '../../components/Action';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Header } from '../../components/Header';
import { Icon, ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import { useLoad } from '../../hooks';
import { formatRoute } from '../../navigation/route';
import { useServices } from '../../services';
import { AppNotes } from './AppNotes';
import { TicketStub } from './TicketStub';
import './home.css';

const PasteSheet = lazy(async () => (await import('../pages')).PasteSheet);

const PAGES = [
  { label: t.stats(), icon: ICONS.stats, href: '#/stats' },
  { label: t.history(), icon: ICONS.history, href: '#/history' },
  { label: t.settings(), icon: ICONS.options, href: '#/settings' },
];

function ContinueCard({ saved }: { saved: SavedPlay }): VNode | null {
  const play = saved.summary;
  const isCurrent = useServices().players.active.current[play.game] === play.id;
  const game = GAMES.find(({ id }) => id === play.game);
  if (!game) return null;
  return (
    <a
      class="continue primary"
      href={formatRoute(isCurrent ? { screen: 'game', game: play.game } : { screen: 'play', id: play.id })}
    >
      <img src={game.icon} alt="" />
      <span>
        <strong>{t.continueGame({ game: game.name })}</strong> {formatProgress(saved)}
      </span>
      <Icon path={ICONS.forward} />
    </a>
  );
}

export function HomeScreen(): VNode {
  const { players, navigation } = useServices();
  const { current, last } = players.active;
  const { value: plays = [], busy } = useLoad(unfinishedPlays, players.active);
  const captionOf = (game: string): string | undefined =>
    plays.filter(({ id }) => id === current[game]).map(formatProgress)[0];
  return (
    <main class="page home" aria-busy={busy}>
      <Header title={common.appName()} back={null}>
        <PlayerPill />
      </Header>
      <div class="scenery" />
      <div class="home-choices">
        {plays.length > 0 && <ContinueCard saved={plays[0]} />}
        <nav class="games" aria-label={t.games()}>
          {GAMES.map(({ id, name, tagline, icon }) => (
            <a key={id} href={`#/${id}`}>
              <img src={icon} alt="" />
              <span>
                <strong>{name}</strong> <small>{captionOf(id) ?? tagline}</small>
              </span>
            </a>
          ))}
          <TicketStub />
        </nav>
        <AppNotes isWorthKeeping={last !== undefined} />
      </div>
      <nav class="keys bar" aria-label={common.more()}>
        {PAGES.map(({ label, icon, href }) => (
          <a key={label} class="key" href={href}>
            <Icon path={icon} />
            {label}
          </a>
        ))}
        <Button look="key" label={t.paste()} icon={ICONS.link} act={() => navigation.openSheet('paste')} />
      </nav>
      {navigation.sheet.value === 'paste' && <PasteSheet />}
    </main>
  );
}
