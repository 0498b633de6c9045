import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Invitation } from '../../../core/exchange/invitation';
import * as t from '../../../locales/joining';
import { formatDigits } from '../../../text/format';
import { ActionList } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { useServices } from '../../services';

/** Two phones that can reach each other join in under a second. */
const PATIENCE_MS = 8000;

interface Props {
  readonly own: Invitation;
  /** Whether the link is expected to open. */
  readonly isWaiting: boolean;
  readonly retry?: () => void;
}

/** What to try when two phones do not join. They go on trying meanwhile. */
export function JoinHelp({ own: { play, endpoint, isReply }, isWaiting, retry }: Props): VNode | null {
  const { clock, navigation } = useServices();
  const [isLate, setLate] = useState(false);
  useEffect(() => (isWaiting ? clock.after(PATIENCE_MS, () => setLate(true)) : undefined), [clock, isWaiting]);
  const hasNetwork = endpoint.addresses.length > 0;
  if (hasNetwork && !isLate) return null;
  const late = isReply ? t.notJoinedYet() : t.notJoined();
  return (
    <section class="card join-help">
      <div role="alert">
        <p>
          <strong>{hasNetwork ? late : t.noNetwork()}</strong> {t.tips()}
        </p>
        {play && <p>{t.orDigits({ digits: formatDigits(play.digits) })}</p>}
      </div>
      <ActionList
        class="menu"
        actions={[
          retry && { label: t.tryAgain(), icon: ICONS.restart, act: retry },
          play && {
            label: t.useDigits(),
            icon: ICONS.flag,
            act: () => navigation.replace({ screen: 'match', code: play.digits }),
          },
        ]}
      />
    </section>
  );
}
