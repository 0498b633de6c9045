import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOfGame } from '../../../app/games';
import { kindOf, routeOf } from '../../../app/kinds';
import type { HistoryEntry } from '../../../app/plays/history';
import { setCurrent } from '../../../app/plays/resume-play';
import { dayAt } from '../../../core/calendar';
import type { SavedPlay } from '../../../core/records/saved-play';
import { isSameResult } from '../../../core/records/summary';
import { helpOf } from '../../../core/results/counting';
import { firstFinish } from '../../../locales/compare';
import * as t from '../../../locales/history';
import { formatDate, formatNotes } from '../../../text/format';
import { formatResult } from '../../../text/results';
import { formatHelp, formatMeasured, formatProgress } from '../../../text/summaries';
import { ActionList } from '../../components/Action';
import { Thumbnail } from '../../components/figures/Thumbnail';
import { ICONS } from '../../components/icons';
import { Linked } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';

/** How the play stands now, as its picture does, and then any earlier finish that counts instead. */
function Standing({ saved }: { saved: SavedPlay }): VNode {
  const { summary, variant } = saved;
  const { finish } = summary;
  const { isExercise, isForTwo } = saved.kind;
  if (isForTwo && finish) return <p>{saved.game.display.ending(saved.play.snapshot.state).title}</p>;
  return (
    <>
      <p>{summary.outcome === 'playing' ? t.unfinished() : formatMeasured(variant, summary)}</p>
      {(!isExercise || summary.outcome === 'playing') && <small>{formatProgress(saved)}</small>}
      {finish && !isExercise && !isSameResult(finish, summary) && (
        <small>{firstFinish({ result: formatResult(variant, finish) })}</small>
      )}
    </>
  );
}

function Actions({ saved: { summary, kind } }: { saved: SavedPlay }): VNode {
  const services = useServices();
  const { navigation } = services;
  const { id, outcome, cursor } = summary;
  // Two phones can go on only with their latest round.
  const isLeftBehind = routeOf(summary).screen === 'live' && services.players.active.current.live !== id;
  const resume = (): void => {
    setCurrent(services, summary);
    navigation.go(routeOf(summary), { summary });
  };
  return (
    <ActionList
      class="tags"
      actions={[
        outcome === 'playing'
          ? !isLeftBehind && { label: t.continueGame(), icon: ICONS.play, act: resume }
          : !kind.isForTwo && { label: t.result(), icon: ICONS.flag, act: () => navigation.go({ screen: 'play', id }) },
        cursor > 0 && { label: t.watch(), icon: ICONS.watch, act: () => navigation.go({ screen: 'replay', id }) },
      ]}
    />
  );
}

const load = ({ plays }: LoadContext, id: string): Promise<SavedPlay> => plays.open(id);

export function HistoryItem({ id, summary }: HistoryEntry): VNode {
  const { clock } = useServices();
  const { value: saved, failure } = useLoad(load, id);
  const thumbnail = useMemo(() => saved?.game.display.thumbnail(saved.play.snapshot.state), [saved]);
  const notes = summary
    ? [formatDate(dayAt(clock, summary.updated)), kindOf(summary).note?.(summary), formatHelp(helpOf(summary))]
    : [];
  return (
    <li class="card play-item" aria-busy={!saved && !failure}>
      <Thumbnail thumbnail={thumbnail} label={t.lastPosition()} />
      <div class="grow">
        <h2>{summary ? nameOfGame(summary.game) : t.damaged()}</h2>
        {saved && <Standing saved={saved} />}
        <small>{formatNotes(...notes)}</small>
      </div>
      {saved && <Actions saved={saved} />}
      {failure && <Linked class="damage" text={t.kept({ cause: failure })} href="#/settings" />}
    </li>
  );
}
