// What the phone that invites and the phone that replies have in common.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Joining } from '../../../app/two/joining';
import * as t from '../../../locales/joining';
import { linkTo } from '../../components/sharing/LinkOffer';
import { QrCode } from '../../components/sharing/QrCode';
import { useLatest } from '../../hooks';
import { type End, join } from './joined';

/** Calls `then` once the link has opened, and keeps it. */
export function useJoined(joining: Joining<End> | undefined, then?: () => void): void {
  const end = joining?.end;
  const isOpen = end?.link.health.value === 'good';
  const latest = useLatest(then);
  useEffect(() => {
    if (!isOpen) return;
    join(end);
    latest.current?.();
  }, [end, isOpen, latest]);
}

export const OwnCode = ({ code }: { code: string }): VNode => <QrCode texts={[linkTo({ screen: 'shared', code })]} />;

export const Preparing = (): VNode => (
  <>
    <progress class="wide" aria-label={t.preparing()} />
    <p role="status">{t.allowCamera()}</p>
  </>
);
