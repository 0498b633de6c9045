import type { VNode } from 'preact';
import { endRide, MINUTE, rideOf } from '../../../../app/ride/state';
import * as t from '../../../../locales/ride';
import { Button } from '../../../components/Action';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { GamesOnRide } from '../../ride/GamesOnRide';
import { actionFor, type PlayContext } from '../context';

export function RideSheet(context: PlayContext): VNode | null {
  const { services, intro, loaded } = context;
  const { escort } = intro;
  const ride = rideOf(services, intro.summary.player);
  if (!escort || !ride) return null;
  const minutes = Math.max(0, Math.round((ride.due - services.clock.date()) / MINUTE));
  const skip = actionFor(context, escort.skip);
  const end = actionFor(context, { label: t.endRide(), before: () => endRide(services), replace: escort.route });
  return (
    <Sheet title={t.yourRide()}>
      <p>{t.toGo({ minutes })}</p>
      <GamesOnRide onLeftOut={(game) => game === loaded.id && skip.act()} />
      <Button {...end} icon={ICONS.flag} />
    </Sheet>
  );
}
