import type { VNode } from 'preact';
import { dayAt, formatDate } from '../../../core/calendar';
import type { SavedPlay } from '../../../core/records/saved-play';
import { formatResult, variantFor } from '../../../core/results/ranking';
import { type PlayKind, wasHelped } from '../../../core/records/summary';
import type { HistoryEntry } from '../../../platform/storage/record-store';
import { ActionList } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import { Thumbnail } from '../../components/figures/Thumbnail';
import { openStored, routeOf } from '../../../app/plays/start';
import { nameOfGame } from '../../../app/games';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';

const OCCASIONS: Record<PlayKind['kind'], string> = {
  ordinary: '',
  practice: 'practice',
  daily: 'daily ticket',
  challenge: 'challenge',
};

function sayOutcome({ game, summary: { finish, mode } }: SavedPlay): string {
  const variant = variantFor(game, mode);
  return finish ? `${variant.measure}: ${formatResult(variant, finish)}` : 'Unfinished';
}

function Actions({ open }: { open: SavedPlay }): VNode {
  const { navigation } = useServices();
  const { id, outcome, cursor } = open.summary;
  const resume = (): void =>
    navigation.go(outcome === 'playing' ? routeOf(open.summary) : { screen: 'play', id }, { open });
  return (
    <ActionList
      class="tags"
      actions={[
        outcome === 'playing'
          ? { label: 'Continue', icon: ICONS.play, act: resume }
          : { label: 'Result', icon: ICONS.flag, act: resume },
        cursor > 0 && { label: 'Watch', icon: ICONS.watch, act: () => navigation.go({ screen: 'replay', id }) },
      ]}
    />
  );
}

export function HistoryItem({ id, summary }: HistoryEntry): VNode {
  const services = useServices();
  const { value, failure } = useLoad(async () => {
    const open = await openStored(services, id);
    return { open, thumbnail: open.game.display.thumbnail(open.play.snapshot.state) };
  }, [id]);
  const notes = summary && [
    formatDate(dayAt(summary.updated, services.clock.zone())),
    OCCASIONS[summary.occasion.kind],
    (summary.finish?.helped ?? wasHelped(summary)) && 'with help',
  ];
  return (
    <li class="card play-item" aria-busy={!value && !failure}>
      <Thumbnail thumbnail={value?.thumbnail} label="Its last position" />
      <div class="grow">
        <h2>{summary ? nameOfGame(summary.game) : 'A damaged game'}</h2>
        <p>{value && sayOutcome(value.open)}</p>
        <small>{summary?.caption}</small>
        <small>{notes?.filter(Boolean).join(' · ')}</small>
      </div>
      {value && <Actions open={value.open} />}
      {failure && (
        <p class="damage">
          {failure} It is kept, and goes into any backup that you <a href="#/settings">export</a>.
        </p>
      )}
    </li>
  );
}
