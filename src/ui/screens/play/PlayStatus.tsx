import type { VNode } from 'preact';
import { parseDay, sayDay } from '../../../core/calendar';
import { sayResult, variantFor } from '../../../core/results/ranking';
import { sayTarget } from '../../../core/results/ticket';
import { useSignal } from '../../hooks';
import type { Arrival } from '../../navigation/navigation';
import { mayRewind, type Seat, switchTo } from './commands';
import { openStored } from '../../../app/plays/start';
import { StatusLine } from '../../components/stage/Stage';

/** What this play is for, when it is more than an ordinary game. */
function purposeOf({ open }: Seat): string | undefined {
  const { occasion, mode } = open.summary;
  const variant = variantFor(open.game, mode);
  if (occasion.kind === 'daily') {
    return `Ticket for ${sayDay(parseDay(occasion.date) ?? 0)}. ${sayTarget(variant, occasion.target)}.`;
  }
  if (occasion.kind !== 'challenge' || occasion.rival.outcome === 'playing') return undefined;
  return `To beat: \u2068${occasion.rival.name}\u2069, ${variant.measure.toLowerCase()} ${sayResult(variant, occasion.rival)}.`;
}

function Chip({ label, act }: { label: string; act: () => void }): VNode {
  return (
    <button type="button" class="chip" onClick={act}>
      {label}
    </button>
  );
}

export function PlayStatus({ seat, arrival, isTaught }: { seat: Seat; arrival: Arrival; isTaught: boolean }): VNode {
  const { services, table, advice } = seat;
  const progress = useSignal(advice.progress);
  const liveLine = useSignal(advice.liveLine);
  const isPlaying = table.session.phase !== 'ended';
  const setAside = table.play.log.length === 0 ? arrival.setAside : undefined;
  const opening = table.narration ? undefined : (arrival.notice ?? (setAside && 'Your last game is kept in History.'));
  const standing = table.hint?.text ?? opening ?? purposeOf(seat) ?? (isTaught ? undefined : table.game.lesson);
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
  const canRewind = liveLine !== '' && table.game.coaching.includes('rewind') && mayRewind(seat);
  return (
    <StatusLine
      narration={table.narration}
      standing={isPlaying ? standing : undefined}
      aside={table.hint ? undefined : liveLine}
      isHint={table.hint !== undefined}
    >
      {setAside && <Chip label="Go back to it" act={() => goBack(setAside)} />}
      {canRewind && <Chip label="Rewind" act={() => advice.rewind()} />}
    </StatusLine>
  );
}
