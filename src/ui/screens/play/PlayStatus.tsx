import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Guidance } from '../../../app/live/watcher';
import { reopen } from '../../../app/plays/start-play';
import type { SavedPlay } from '../../../core/records/saved-play';
import { isOwnPosition } from '../../../core/records/summary';
import { counts } from '../../../core/results/counting';
import * as t from '../../../locales/app';
import { Button } from '../../components/Action';
import { StatusLine } from '../../components/stage/BoardScreen';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import type { PlayContext } from './context';
import { actionFor, switchTo } from './context';

/** Whether a player's own position can be won. It gives no move away, so it is not help. */
async function loadOutlook(
  { worker, signal }: LoadContext,
  { summary, play, kind }: SavedPlay,
): Promise<string | undefined> {
  if (!isOwnPosition(summary.mode) || summary.length > 0 || kind.isExercise) return undefined;
  return t.outlook({ outlook: await worker.ask(summary.game, 'outlook', [play.snapshot.state], { signal }) });
}

/** Whether the player has been shown this game's gesture and used it. */
function useIsTaught(id: string, hasMoved: boolean): boolean {
  const { players } = useServices();
  useEffect(() => {
    if (hasMoved && !players.active.settings[`${id}.taught`]) players.setSettings({ [`${id}.taught`]: 'yes' });
  }, [hasMoved, id, players]);
  return players.active.settings[`${id}.taught`] === 'yes';
}

/** The goal until the first move, and the game's gesture until it has been used. */
function useOpening({ loaded, live, saved, kind }: PlayContext): string {
  const { game, state, status } = live.controller;
  const hasMoved = status.value.moves > 0;
  const isTaught = useIsTaught(loaded.id, hasMoved);
  // A target that the game words itself says the goal too.
  const isSaid = kind.target !== undefined && saved.variant.describeTarget !== undefined;
  const goal = !hasMoved && !isSaid && t.goal({ goal: game.display.goal(state) });
  return [goal, !isTaught && kind.isCurrent && game.display.lesson()].filter(Boolean).join(' ');
}

export function PlayStatus({ context, guidance }: { context: PlayContext; guidance: Guidance }): VNode {
  const { services, live, saved, intro, kind } = context;
  const { warning, spoken } = guidance;
  // On a ride, nothing takes the puzzle's place but the next.
  const offers = guidance.offers?.filter((offer) => !(intro.escort && 'replace' in offer)) ?? [];
  const { phase, narration, hint } = live.controller.status.value;
  const progress = live.coach.progress.value;
  const assessment = live.assessment.value;
  const isUntouched = live.summary.value.length === 0;
  const outlook = useLoad(loadOutlook, saved);
  const usualOpening = useOpening(context);
  if (progress) {
    return (
      <StatusLine narration={undefined} standing={t.thinking()}>
        <progress value={progress} aria-label={t.coachProgress()} />
        <Button look="chip" label={t.stop()} act={() => live.coach.cancel()} />
      </StatusLine>
    );
  }
  const setAside = isUntouched && !kind.isExercise && offers.length === 0 ? intro.setAside : undefined;
  const kept = !narration && setAside && counts(saved.summary) ? t.setAside() : undefined;
  const opening = kind.isExercise ? guidance.opening : usualOpening;
  const purpose = kind.purpose?.(saved.summary, saved.variant);
  const aside = warning || assessment || (isUntouched && !outlook.busy ? outlook.value : undefined);
  // A hint that came before a warning gives way to it.
  const hintText = warning ? undefined : hint?.text;
  // More than two lines would move the board.
  const standing = hintText || (kept ?? [!aside && opening, purpose].filter(Boolean).join(' '));
  return (
    <StatusLine
      narration={warning && hint ? undefined : narration}
      standing={phase === 'ended' ? undefined : standing}
      aside={hintText ? undefined : aside}
      isHint={!!hintText}
    >
      {setAside && (
        <Button look="chip" label={t.goBack()} act={() => switchTo(context, () => reopen(services, setAside))} />
      )}
      {assessment && saved.game.coaching.includes('rewind') && live.canRewind && (
        <Button look="chip" label={t.rewind()} act={() => live.rewind()} />
      )}
      {spoken !== undefined && (
        <span class="unseen" aria-live="polite">
          {spoken}
        </span>
      )}
      {!!guidance.progress && <progress value={guidance.progress} aria-label={t.coachProgress()} />}
      {offers.map((offer) => (
        <Button key={offer.label} look="chip" {...actionFor(context, offer)} />
      ))}
    </StatusLine>
  );
}
