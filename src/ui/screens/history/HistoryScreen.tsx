import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadAllGames } from '../../../app/games';
import { historyOf } from '../../../app/plays/history';
import * as t from '../../../locales/history';
import { Button } from '../../components/Action';
import { GameTabs } from '../../components/forms/GameTabs';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Page, Problem } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { HistoryItem } from './HistoryItem';

const PAGE = 15;

export function HistoryScreen(): VNode {
  const { players, navigation } = useServices();
  const [{ game, limit, scroll }, setView] = useState(navigation.entry.list ?? { limit: PAGE, scroll: 0 });
  const { value: entries, failure, busy } = useLoad(historyOf, players.active.id, limit + 1, game);
  // The games are fetched while the list is read. Each row reports its own game if that is missing.
  useLoad(loadAllGames);
  const list = useRef<HTMLOListElement>(null);
  const page = (): HTMLElement | null | undefined => list.current?.closest('main');
  // Rows grow as their games load, so the place is put back each time, until the player takes over.
  useLayoutEffect(() => {
    const rows = list.current;
    const main = list.current?.closest('main');
    if (!rows || scroll === 0) return undefined;
    const observer = new ResizeObserver(() => main?.scrollTo({ top: scroll }));
    observer.observe(rows);
    for (const type of ['pointerdown', 'wheel', 'keydown']) main?.addEventListener(type, () => observer.disconnect());
    return () => observer.disconnect();
  }, [scroll]);
  const show = (view: { game?: string; limit: number }): void => {
    navigation.remember({ list: { ...view, scroll: 0 } });
    setView({ ...view, scroll: 0 });
  };
  const rememberPlace = (): void => navigation.remember({ list: { game, limit, scroll: page()?.scrollTop ?? 0 } });
  return (
    <Page title={t.title()} back={navigation.backTo({ screen: 'passport' })} corner={<PlayerPill />} busy={busy}>
      <GameTabs all game={game} pick={(picked) => show({ game: picked, limit: PAGE })} />
      <Problem cause={failure && t.failed({ cause: failure })} />
      {entries?.length === 0 && <p class="empty">{t.empty()}</p>}
      <ol ref={list} class="rows" aria-label={t.list()} onClickCapture={rememberPlace}>
        {entries?.slice(0, limit).map((entry) => (
          <HistoryItem key={entry.id} {...entry} />
        ))}
      </ol>
      {entries && (busy ? limit > PAGE : entries.length > limit) && (
        <Button label={t.older()} act={() => show({ game, limit: limit + PAGE })} />
      )}
    </Page>
  );
}
