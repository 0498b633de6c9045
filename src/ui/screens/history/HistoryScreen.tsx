import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readHistory } from '../../../platform/storage/record-store';
import { GameTabs } from '../../components/forms/GameTabs';
import { Page, Problem } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { useLoad, usePlayer } from '../../hooks';
import { useServices } from '../../services';
import { HistoryItem } from './HistoryItem';

const PAGE = 15;

export function HistoryScreen(): VNode {
  const { database, saver } = useServices();
  const player = usePlayer().id;
  const [{ game, limit }, setView] = useState<{ game?: string; limit: number }>({ limit: PAGE });
  const {
    value: entries,
    failure,
    busy,
  } = useLoad(() => saver.flush().then(() => readHistory(database, player, game, limit + 1)), [player, game, limit]);
  return (
    <Page title="History" corner={<PlayerPill />} busy={busy}>
      <GameTabs all game={game} pick={(picked) => setView({ game: picked, limit: PAGE })} />
      <Problem cause={failure && `The history could not be read: ${failure}`} />
      {entries?.length === 0 && (
        <p class="empty">Every game that you play appears here, finished or not, to watch again or take up.</p>
      )}
      <ol class="rows" aria-label="Games, newest first">
        {entries?.slice(0, limit).map((entry) => (
          <HistoryItem key={entry.id} {...entry} />
        ))}
      </ol>
      {entries && (busy ? limit > PAGE : entries.length > limit) && (
        <button type="button" class="button" onClick={() => setView({ game, limit: limit + PAGE })}>
          Show older
        </button>
      )}
    </Page>
  );
}
