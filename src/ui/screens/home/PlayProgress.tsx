import type { VNode } from 'preact';
import { kindOf } from '../../../app/kinds';
import { SavedPlay } from '../../../core/records/saved-play';
import type { Summary } from '../../../core/records/summary-schema';
import { formatProgress } from '../../../text/summaries';
import type { LoadContext } from '../../hooks';
import { useAfterPaint, useLoad } from '../../hooks';

/** Keeps the line's height until there are words. */
const BLANK = '\u00a0';

async function load({ plays }: LoadContext, id: string, _revision: number): Promise<SavedPlay | undefined> {
  const found = await plays.find(id);
  return found?.ok ? found.value : undefined;
}

/** How far an unfinished play has got. That takes its game's code, so Home is shown first and this follows. */
export function PlayProgress({ play }: { play: Summary }): VNode {
  const isPainted = useAfterPaint();
  const { value: saved, busy } = useLoad(load, isPainted ? play.id : '', play.revision);
  const kind = kindOf(play);
  const title = kind.isExercise ? kind.title?.(play) : undefined;
  return <bdi aria-busy={busy || !isPainted}>{saved ? formatProgress(saved, title) : BLANK}</bdi>;
}
