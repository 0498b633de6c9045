import { describeError } from '../../../app/games';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_BACKUP_MB } from '../../../core/exchange/backup';
import { importHoldings } from '../../../platform/storage/backup-store';
import { askToPersist } from '../../../platform/storage/persistence';
import { readResults } from '../../../platform/storage/result-store';
import { handOver } from '../../../platform/device/sharing';
import { ActionButton } from '../../components/Action';
import { FileButton } from '../../components/forms/FileButton';
import { ICONS } from '../../components/Icon';
import { Problem } from '../../components/Page';
import { GAME_IDS } from '../../../app/games';
import { useSignal } from '../../hooks';
import { useServices } from '../../services';
import { ImportPreview, sayMerge } from './ImportPreview';
import { backupFile, type ImportCandidate, type OnProgress, readOffer, resultsFile } from '../../../app/backup';

type Work = { readonly label: string; readonly progress: number | undefined };

export function BackupCard(): VNode {
  const services = useServices();
  const { roster, navigation, clock, database, tabs } = services;
  const sheet = useSignal(navigation.sheet);
  const [work, setWork] = useState<Work>();
  const [outcome, setOutcome] = useState<{ said?: string; problem?: string }>({});
  const [offer, setOffer] = useState<ImportCandidate>();

  const run = (label: string, failed: string, task: (onProgress: OnProgress) => Promise<string>): void => {
    if (work) return;
    setOutcome({});
    setWork({ label, progress: undefined });
    task((progress) => setWork({ label, progress }))
      .then((said) => setOutcome({ said }))
      .catch((error: unknown) =>
        setOutcome({ problem: `${failed} ${describeError(error) || 'The device’s storage is full.'}` }),
      )
      .finally(() => setWork(undefined));
  };
  const exportBackup = async (onProgress: OnProgress): Promise<string> => {
    if (!(await handOver(await backupFile(services, onProgress)))) return '';
    roster.note('backedUp', clock.date());
    return 'Backup exported.';
  };
  const exportResults = async (): Promise<string> =>
    (await handOver(await resultsFile(services))) ? 'Results exported.' : '';
  const preview = (file: File): void =>
    run('Checking the backup…', 'Nothing was imported.', async (onProgress) => {
      setOffer(await readOffer(services, file, onProgress));
      if (navigation.address.screen === 'settings') navigation.openSheet('import');
      return '';
    });
  const confirm = ({ incoming, active }: ImportCandidate, merged: ReadonlySet<string>): void =>
    run('Importing…', 'Nothing was imported.', async (onProgress) => {
      await navigation.closeSheet();
      setOffer(undefined);
      const merge = await importHoldings(database, incoming, merged, onProgress);
      const seated = merge.unused.includes(roster.active.id) ? merge.owners.get(active ?? '') : undefined;
      await roster.reload();
      if (seated) roster.activate(seated);
      tabs.tell({ household: true });
      void askToPersist();
      // Read once now, under the progress bar, so that the statistics open quickly.
      await Promise.allSettled(GAME_IDS.map((game) => readResults(database, game)));
      return `Imported ${sayMerge(merge)}.`;
    });

  return (
    <section class="card" aria-busy={work !== undefined}>
      <h2>Backup</h2>
      <p class="dim">
        One file holds every player, setting, game and photo. Importing one, of up to {LARGEST_BACKUP_MB} MB, adds to
        what is here.
      </p>
      <ActionButton
        action={{
          label: 'Export backup',
          icon: ICONS.share,
          primary: true,
          act: () => run('Exporting…', 'Nothing was exported.', exportBackup),
        }}
      />
      <FileButton label="Import a backup" icon={ICONS.download} take={preview} />
      <ActionButton
        action={{
          label: 'Export results as CSV',
          icon: ICONS.stats,
          act: () => run('Exporting…', 'Nothing was exported.', exportResults),
        }}
      />
      <p role="status">{work?.label ?? outcome.said}</p>
      {work && <progress class="wide" value={work.progress} aria-label={work.label} />}
      <Problem cause={outcome.problem} />
      {offer && sheet === 'import' && <ImportPreview offer={offer} confirm={(merged) => confirm(offer, merged)} />}
    </section>
  );
}
