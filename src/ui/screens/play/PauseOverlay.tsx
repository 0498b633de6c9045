import type { VNode } from 'preact';
import { ActionButton } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import type { PlayController } from '../../../app/live/play-controller';

/** Start, Resume or the countdown, over a board that waits. */
export function PauseOverlay({ controller }: { controller: PlayController }): VNode | null {
  if (controller.session.phase !== 'paused') return null;
  const { time, cursor } = controller.play.snapshot;
  const label = time === 0 && cursor === 0 ? 'Start' : 'Resume';
  return (
    <div class="gate">
      {controller.countdown > 0 ? (
        <p key={controller.countdown} class="countdown" role="timer" aria-live="assertive">
          {controller.countdown}
        </p>
      ) : (
        <ActionButton action={{ label, icon: ICONS.play, primary: true, act: () => controller.resume() }} />
      )}
    </div>
  );
}
