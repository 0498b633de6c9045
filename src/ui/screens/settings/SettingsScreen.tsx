import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt, formatDate } from '../../../core/calendar';
import { formatDecimal } from '../../../core/results/statistics';
import { askToPersist, reportStorage } from '../../../platform/storage/persistence';
import { Figures } from '../../components/figures/Figures';
import { Page } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { AppOptions } from '../play/sheets/OptionsSheet';
import { useLoad, useSignal } from '../../hooks';
import { useServices } from '../../services';
import { BackupCard } from './BackupCard';

function StorageCard(): VNode {
  const { roster, clock } = useServices();
  const { backedUp } = useSignal(roster.meta);
  const [answer, setAnswer] = useState<boolean>();
  const { value: report } = useLoad(reportStorage, [answer, useSignal(roster.players)]);
  const figures = [
    [
      'Persistent storage',
      report?.isPersistent === undefined ? 'Unknown' : report.isPersistent ? 'Granted' : 'Not granted',
    ],
    ['Space used', report?.bytes === undefined ? 'Unknown' : `${formatDecimal(report.bytes / 1e6)} MB`],
    ['Last backup', typeof backedUp === 'number' ? formatDate(dayAt(backedUp, clock.zone())) : 'Never'],
  ];
  return (
    <section class="card">
      <h2>Storage</h2>
      <Figures figures={figures} />
      {report?.isPersistent === false && (
        <>
          <p class="dim" aria-live="polite">
            {answer === false && 'The browser said no. '}Without it, the browser may clear your games when it runs short
            of space. Installing the app usually gets it.
          </p>
          <button type="button" class="button" onClick={() => void askToPersist().then(setAnswer)}>
            Ask the browser
          </button>
        </>
      )}
    </section>
  );
}

export const SettingsScreen = (): VNode => (
  <Page title="Settings" corner={<PlayerPill />}>
    <section class="card">
      <AppOptions />
      <p class="dim">Each game has its own Options, under More.</p>
    </section>
    <BackupCard />
    <StorageCard />
    <p class="dim">
      Window Seat is free software, under the MIT licence. It has no server, account, advert or tracker: your games
      never leave this device unless you share them.
    </p>
  </Page>
);
