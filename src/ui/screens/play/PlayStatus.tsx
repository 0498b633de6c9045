import type { VNode } from 'preact';
import { parseDay, formatDate } from '../../../core/calendar';
import { formatResult, variantFor } from '../../../core/results/ranking';
import { formatTarget } from '../../../core/results/ticket';
import { useSignal } from '../../hooks';
import type { Arrival } from '../../navigation/navigation';
import { mayRewind, type PlayContext, switchTo } from './commands';
import { openStored } from '../../../app/plays/start';
import { StatusLine } from '../../components/stage/Stage';

/** What this play is for, when it is more than an ordinary game. */
function purposeOf({ open }: PlayContext): string | undefined {
  const { occasion, mode } = open.summary;
  const variant = variantFor(open.game, mode);
  if (occasion.kind === 'daily') {
    return `Ticket for ${formatDate(parseDay(occasion.date) ?? 0)}. ${formatTarget(variant, occasion.target)}.`;
  }
  if (occasion.kind !== 'challenge' || occasion.rival.outcome === 'playing') return undefined;
  return `To beat: \u2068${occasion.rival.name}\u2069, ${variant.measure.toLowerCase()} ${formatResult(variant, occasion.rival)}.`;
}

function Chip({ label, act }: { label: string; act: () => void }): VNode {
  return (
    <button type="button" class="chip" onClick={act}>
      {label}
    </button>
  );
}

export function PlayStatus({
  seat,
  arrival,
  isTaught,
}: {
  seat: PlayContext;
  arrival: Arrival;
  isTaught: boolean;
}): VNode {
  const { services, controller, advice } = seat;
  const progress = useSignal(advice.progress);
  const liveLine = useSignal(advice.liveLine);
  const isPlaying = controller.session.phase !== 'ended';
  const setAside = controller.play.log.length === 0 ? arrival.setAside : undefined;
  const opening = controller.narration
    ? undefined
    : (arrival.notice ?? (setAside && 'Your last game is kept in History.'));
  const standing =
    controller.hint?.text ?? opening ?? purposeOf(seat) ?? (isTaught ? undefined : controller.game.display.lesson);
  if (progress) {
    return (
      <StatusLine narration={undefined} standing="Thinking…">
        <progress value={progress} aria-label="The coach’s progress" />
        <Chip label="Stop" act={() => advice.cancel()} />
      </StatusLine>
    );
  }
  const goBack = (id: string): void =>
    switchTo(
      seat,
      openStored(services, id).then((open) => ({ open })),
    );
  const canRewind = liveLine !== '' && controller.game.coaching.includes('rewind') && mayRewind(seat);
  return (
    <StatusLine
      narration={controller.narration}
      standing={isPlaying ? standing : undefined}
      aside={controller.hint ? undefined : liveLine}
      isHint={controller.hint !== undefined}
    >
      {setAside && <Chip label="Go back to it" act={() => goBack(setAside)} />}
      {canRewind && <Chip label="Rewind" act={() => advice.rewind()} />}
    </StatusLine>
  );
}
