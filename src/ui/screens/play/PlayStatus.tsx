import type { ComponentChildren, VNode } from 'preact';
import { parseDay } from '../../../core/calendar';
import { isDaily, isMatch, isPractice, kindOf } from '../../../core/records/kinds';
import type { SavedPlay } from '../../../core/records/saved-play';
import { isOwnPosition } from '../../../core/records/summary';
import { variantFor } from '../../../core/results/ranking';
import * as t from '../../../locales/app';
import { formatDate } from '../../../text/format';
import { formatResult, formatTarget } from '../../../text/results';
import { Button } from '../../components/Action';
import { StatusLine } from '../../components/stage/BoardScreen';
import { type LoadContext, useLoad } from '../../hooks';
import { type PlayContext, switchTo } from './commands';

/** What this play is for, when it is more than an ordinary game. */
function purposeOf({ game, summary }: SavedPlay): string | undefined {
  const [variant, { rival }] = [variantFor(game, summary.mode), summary.occasion];
  if (isPractice(summary)) return t.isPractice();
  if (rival && rival.outcome !== 'playing') {
    return t.toBeat({ name: rival.name, measure: variant.measure, result: formatResult(variant, rival) });
  }
  if (isMatch(summary)) return t.inMatch(summary.occasion);
  if (!isDaily(summary)) return undefined;
  const { date, target } = summary.occasion;
  return t.ticketFor({ date: formatDate(parseDay(date) ?? 0), target: formatTarget(variant, target) });
}

/** Whether a player's own position can be won. It gives no move away, so it is not help. */
async function loadOutlook({ worker, signal }: LoadContext, { summary, play }: SavedPlay): Promise<string | undefined> {
  if (!isOwnPosition(summary.mode) || summary.length > 0 || kindOf(summary).isJudged) return undefined;
  return t.outlook({ outlook: await worker.ask(summary.game, 'outlook', [play.snapshot.state], { signal }) });
}

interface Props {
  readonly context: PlayContext;
  /** The goal or the lesson, shown while there is nothing to report. */
  readonly opening: string | undefined;
  readonly warning?: string;
  readonly children?: ComponentChildren;
}

export function PlayStatus({ context, opening, warning, children }: Props): VNode {
  const { services, live, saved, intro, realTry } = context;
  const { phase, narration, hint } = live.controller.status.value;
  const [progress, assessment, isUntouched] = [
    live.coach.progress.value,
    live.assessment.value,
    live.summary.value.length === 0,
  ];
  const outlook = useLoad(loadOutlook, saved);
  if (progress) {
    return (
      <StatusLine narration={undefined} standing={t.thinking()}>
        <progress value={progress} aria-label={t.coachProgress()} />
        <Button look="chip" label={t.stop()} act={() => live.coach.cancel()} />
      </StatusLine>
    );
  }
  const setAside = isUntouched && !realTry && !context.parts ? intro.setAside : undefined;
  const kept = !narration && setAside && kindOf(saved.summary).counts ? t.setAside() : undefined;
  const purpose = purposeOf(saved);
  const aside = warning || assessment || (isUntouched && !outlook.busy ? outlook.value : undefined);
  // Two lines at most, or the board would move. A hint that came before a stop was known to be lost gives way to that.
  const hintText = warning ? undefined : hint?.text;
  const standing = hintText || (kept ?? [!aside && opening, purpose].filter(Boolean).join(' '));
  const open = (id: string): void =>
    switchTo(context, async () => ({ summary: (await services.plays.open(id)).summary }));
  return (
    <StatusLine
      narration={warning && hint ? undefined : narration}
      standing={phase === 'ended' ? undefined : standing}
      aside={hintText ? undefined : aside}
      isHint={!!hintText}
    >
      {setAside && <Button look="chip" label={t.goBack()} act={() => open(setAside)} />}
      {realTry && (
        <Button
          look="chip"
          label={isUntouched && intro.setAside === realTry.id ? t.goBack() : t.backToTry()}
          act={() => open(realTry.id)}
        />
      )}
      {assessment && saved.game.coaching.includes('rewind') && live.canRewind && (
        <Button look="chip" label={t.rewind()} act={() => live.rewind()} />
      )}
      {children}
    </StatusLine>
  );
}
