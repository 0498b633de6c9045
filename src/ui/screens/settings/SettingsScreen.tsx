import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt } from '../../../core/calendar';
import * as t from '../../../locales/settings';
import { askToPersist, reportStorage } from '../../../platform/device/persistence';
import { formatDate, formatDecimal } from '../../../text/format';
import { Button } from '../../components/Action';
import { Figures } from '../../components/figures/Figures';
import { AppOptions } from '../../components/forms/AppOptions';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { Page } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { BackupCard } from './BackupCard';

function StorageCard(): VNode {
  const { players, clock } = useServices();
  const { backedUp } = players.meta.value;
  const [answer, setAnswer] = useState<boolean>();
  const { value: report } = useLoad<unknown[], Awaited<ReturnType<typeof reportStorage>>>(
    reportStorage,
    answer,
    players.all.value,
  );
  const figures = [
    [t.lastBackup(), typeof backedUp === 'number' ? formatDate(dayAt(clock, backedUp)) : t.never()],
    [
      t.spaceUsed(),
      report?.bytes === undefined ? t.unknown() : t.megabytes({ size: formatDecimal(report.bytes / 1e6) }),
    ],
    // Last, since the note below is about it.
    [t.persistent(), t.granted({ isGranted: report?.isPersistent ?? 'unknown' })],
  ];
  return (
    <section class="card">
      <h2>{t.storage()}</h2>
      <Figures figures={figures} />
      {report?.isPersistent === false && (
        <>
          <p class="dim" aria-live="polite">
            {t.whyPersist({ wasRefused: answer === false })}
          </p>
          <Button label={t.ask()} act={() => void askToPersist().then(setAnswer)} />
        </>
      )}
    </section>
  );
}

export const SettingsScreen = (): VNode => (
  <Page title={t.title()} corner={<PlayerPill />}>
    <section class="card">
      <AppOptions />
    </section>
    <BackupCard />
    <StorageCard />
    <p class="dim">{t.about()}</p>
  </Page>
);
