import type { VNode } from 'preact';
import type { Summary } from '../../../core/records/summary';
import { formatRoute } from '../../navigation/route';
import { readSummaries } from '../../../platform/storage/play-store';
import { Header } from '../../components/Header';
import { Icon, ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { GAMES } from '../../../app/games';
import { useLoad, usePlayer, useSignal } from '../../hooks';
import { useKeeping } from './keeping';
import { useServices } from '../../services';
import './home.css';
import { AppNotes } from './AppNotes';
import { TicketStub } from './TicketStub';

const PasteSheet = lazy(async () => (await import('../pages')).PasteSheet);

const PAGES = [
  { label: 'Stats', icon: ICONS.stats, href: '#/stats' },
  { label: 'History', icon: ICONS.history, href: '#/history' },
  { label: 'Settings', icon: ICONS.options, href: '#/settings' },
];

function ContinueCard({ play, isCurrent }: { play: Summary; isCurrent: boolean }): VNode | null {
  const game = GAMES.find(({ id }) => id === play.game);
  if (!game) return null;
  return (
    <a
      class="continue primary"
      href={formatRoute(isCurrent ? { screen: 'game', game: play.game } : { screen: 'play', id: play.id })}
    >
      <img src={game.icon} alt="" />
      <span>
        <strong>Continue {game.name}</strong> {play.caption}
      </span>
      <Icon path={ICONS.forward} />
    </a>
  );
}

export function HomeScreen(): VNode {
  const { database, saver, navigation } = useServices();
  const { current, last } = usePlayer();
  const sheet = useSignal(navigation.sheet);
  const ids = [...new Set([...Object.values(current), ...(last ? [last] : [])])];
  const { value: plays = [], busy } = useLoad(
    () => saver.flush().then(() => readSummaries(database, ids)),
    [ids.join()],
  );
  const unfinished = plays.filter(({ outcome }) => outcome === 'playing').sort((a, b) => b.updated - a.updated);
  const touched = unfinished.filter(({ length }) => length > 0);
  const resumable = touched.find(({ id }) => id === last) ?? touched[0] ?? unfinished[0];
  const isWorthKeeping = plays.some(({ length }) => length > 0);
  useKeeping(isWorthKeeping);
  return (
    <main class="page home" aria-busy={busy}>
      <Header title="Window Seat" back={null}>
        <PlayerPill />
      </Header>
      <div class="scenery" />
      <div class="home-choices">
        {resumable && <ContinueCard play={resumable} isCurrent={current[resumable.game] === resumable.id} />}
        <nav class="games" aria-label="Games">
          {GAMES.map(({ id, name, tagline, icon }) => (
            <a key={id} href={`#/${id}`}>
              <img src={icon} alt="" />
              <span>
                <strong>{name}</strong>{' '}
                <small>{touched.find((play) => play.id === current[id])?.caption ?? tagline}</small>
              </span>
            </a>
          ))}
          <TicketStub />
        </nav>
        <AppNotes isWorthKeeping={isWorthKeeping} />
      </div>
      <nav class="keys bar" aria-label="More">
        {PAGES.map(({ label, icon, href }) => (
          <a key={label} class="key" href={href}>
            <Icon path={icon} />
            {label}
          </a>
        ))}
        <button type="button" class="key" onClick={() => navigation.openSheet('paste')}>
          <Icon path={ICONS.link} />
          Paste a link
        </button>
      </nav>
      {sheet === 'paste' && <PasteSheet />}
    </main>
  );
}
