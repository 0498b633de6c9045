import type { VNode } from 'preact';
import { ActionButton } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import type { Table } from '../../../app/live/play-controller';

/** Start, Resume or the countdown, over a board that waits. */
export function Gate({ table }: { table: Table }): VNode | null {
  if (table.session.phase !== 'paused') return null;
  const { time, cursor } = table.play.moment;
  const label = time === 0 && cursor === 0 ? 'Start' : 'Resume';
  return (
    <div class="gate">
      {table.countdown > 0 ? (
        <p key={table.countdown} class="countdown" role="timer" aria-live="assertive">
          {table.countdown}
        </p>
      ) : (
        <ActionButton action={{ label, icon: ICONS.play, primary: true, act: () => table.resume() }} />
      )}
    </div>
  );
}
