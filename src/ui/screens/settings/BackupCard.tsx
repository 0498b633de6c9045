import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  backupFiles,
  type ImportCandidate,
  importBackup,
  type OnProgress,
  readBackup,
  resultsFile,
} from '../../../app/exchange/backup';
import { describeError } from '../../../text/problems';
import { LARGEST_BACKUP_MB } from '../../../core/exchange/backup';
import * as t from '../../../locales/settings';
import { askToPersist } from '../../../platform/device/persistence';
import { handOver } from '../../../platform/device/sharing';
import { Button } from '../../components/Action';
import { FileButton } from '../../components/forms/FileButton';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { useServices } from '../../services';
import { formatMerge, ImportPreview } from './ImportPreview';

interface Outcome {
  readonly said?: string;
  readonly problem?: string;
  /** Hands over a file that the share sheet would not take without a fresh tap. */
  readonly retry?: () => Promise<Outcome>;
}

async function deliver(files: readonly File[], done: () => Outcome): Promise<Outcome> {
  const handover = await handOver(files);
  if (handover === 'blocked') return { said: t.fileReady(), retry: () => deliver(files, done) };
  return handover === 'cancelled' ? {} : done();
}

export function BackupCard(): VNode {
  const services = useServices();
  const { players, navigation, clock } = services;
  const [work, setWork] = useState<{ readonly label: string; readonly progress?: number }>();
  const [{ said, problem, retry }, setOutcome] = useState<Outcome>({});
  const [candidate, setCandidate] = useState<ImportCandidate>();
  const run = (
    label: string,
    failed: typeof t.notExported,
    task: (onProgress: OnProgress) => Promise<Outcome>,
  ): void => {
    if (work) return;
    setOutcome({});
    setWork({ label });
    task((progress) => setWork({ label, progress }))
      .then(setOutcome, (error: unknown) => setOutcome({ problem: failed({ cause: describeError(error) }) }))
      .finally(() => setWork(undefined));
  };
  const exporting = (task: () => Promise<Outcome>) => (): void => run(t.exporting(), t.notExported, task);
  const exportBackup = async (): Promise<Outcome> => {
    const { files, isPartial } = await backupFiles(services);
    return deliver(files, () => {
      if (isPartial) return { problem: t.partlyExported() };
      players.setMeta('backedUp', clock.date());
      return { said: t.exported({ files: files.length }) };
    });
  };
  const exportResults = async (): Promise<Outcome> =>
    deliver([await resultsFile(services)], () => ({ said: t.resultsExported() }));
  const preview = (file: File): void =>
    run(t.checking(), t.notImported, async (onProgress) => {
      setCandidate(undefined);
      setCandidate(await readBackup(services, file, onProgress));
      if (navigation.address.screen === 'settings') navigation.openSheet('import');
      return {};
    });
  const confirm = (checked: ImportCandidate, agreed: ReadonlySet<string>): void =>
    run(t.importing(), t.notImported, async (onProgress) => {
      await navigation.closeSheet();
      setCandidate(undefined);
      const merge = await importBackup(services, checked, agreed, onProgress);
      void askToPersist();
      return { said: t.imported({ what: formatMerge(merge) }) };
    });
  return (
    <section class="card" aria-busy={work !== undefined}>
      <h2>{t.backup()}</h2>
      <p class="dim">{t.backupIntro({ limit: LARGEST_BACKUP_MB })}</p>
      <Button label={t.exportBackup()} icon={ICONS.share} primary={!retry} once act={exporting(exportBackup)} />
      <FileButton label={t.importBackup()} icon={ICONS.download} take={preview} />
      <Button label={t.exportResults()} icon={ICONS.stats} once act={exporting(exportResults)} />
      <p role="status">{work?.label ?? said}</p>
      {retry && <Button label={t.saveFile()} icon={ICONS.share} primary once act={exporting(retry)} />}
      {work && <progress class="wide" value={work.progress} aria-label={work.label} />}
      <Problem cause={problem} />
      {candidate && navigation.sheet.value === 'import' && <ImportPreview candidate={candidate} confirm={confirm} />}
    </section>
  );
}
