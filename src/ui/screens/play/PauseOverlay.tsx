import type { VNode } from 'preact';
import type { PlayController } from '../../../app/live/play-controller';
import * as t from '../../../locales/app';
import { Button } from '../../components/Action';
import { PLAY_ICONS } from '../../components/Icon';

/** Start, Resume or the countdown, over a board that waits. */
export function PauseOverlay({ controller }: { controller: PlayController }): VNode | null {
  const { phase, countdown, isAtStart } = controller.status.value;
  if (phase !== 'paused') return null;
  // A browser sends no click for a tap while another finger is down, such as one that waits on a pad.
  const lift = ({ touches }: TouchEvent): void => (touches.length > 0 ? controller.resume() : undefined);
  return (
    <div class="gate" onTouchEnd={lift}>
      {countdown > 0 ? (
        <p key={countdown} class="countdown" role="timer" aria-live="assertive">
          {countdown}
        </p>
      ) : (
        <Button
          label={isAtStart ? t.start() : t.resume()}
          icon={PLAY_ICONS.play}
          primary
          act={() => controller.resume()}
        />
      )}
    </div>
  );
}
