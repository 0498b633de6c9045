import type { VNode } from 'preact';
import { endRide } from '../../../../app/ride/state';
import * as t from '../../../../locales/ride';
import { Button } from '../../../components/Action';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { GamesOnRide } from '../../ride/GamesOnRide';
import { actionFor, type PlayContext } from '../context';

export function RideSheet(context: PlayContext): VNode | null {
  const { services, intro, loaded } = context;
  const { escort } = intro;
  if (!escort) return null;
  const skip = actionFor(context, escort.skip);
  const end = actionFor(context, { label: t.endRide(), before: () => endRide(services), replace: escort.route });
  return (
    <Sheet title={t.yourRide()}>
      <GamesOnRide onLeftOut={(game) => game === loaded.id && skip.act()} />
      <Button {...end} icon={ICONS.flag} />
    </Sheet>
  );
}
