import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ImportCandidate, importBackup, type OnProgress, readBackup } from '../../../app/exchange/backup';
import * as t from '../../../locales/settings';
import { askToPersist } from '../../../platform/device/persistence';
import { describeError } from '../../../text/problems';
import { Button } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { useServices } from '../../services';
import { formatMerge, ImportPreview } from './ImportPreview';

export interface Outcome {
  readonly said?: string;
  readonly problem?: string;
  /** Hands over a file that the share sheet would not take without a fresh tap. */
  readonly retry?: () => Promise<Outcome>;
}

interface BackupWork {
  readonly isBusy: boolean;
  readonly offersRetry: boolean;
  readonly runExport: (task: () => Promise<Outcome>) => void;
  /** Checks a backup, and then offers to import it. */
  readonly preview: (file: Blob) => void;
  /** Its progress, its outcome and the preview. */
  readonly report: VNode;
}

/** Exports and imports, one at a time. */
export function useBackupWork(): BackupWork {
  const services = useServices();
  const { navigation } = services;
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
  const runExport = (task: () => Promise<Outcome>): void => run(t.exporting(), t.notExported, task);
  const preview = (file: Blob): void =>
    run(t.checking(), t.notImported, async (onProgress) => {
      const { screen } = navigation.address;
      setCandidate(undefined);
      setCandidate(await readBackup(services, file, onProgress));
      if (navigation.address.screen === screen) navigation.openSheet('import');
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
  const report = (
    <>
      <p role="status">{work?.label ?? said}</p>
      {retry && <Button label={t.saveFile()} icon={ICONS.share} primary once act={() => runExport(retry)} />}
      {work && <progress class="wide" value={work.progress} aria-label={work.label} />}
      <Problem cause={problem} />
      {candidate && navigation.sheet.value === 'import' && <ImportPreview candidate={candidate} confirm={confirm} />}
    </>
  );
  return { isBusy: work !== undefined, offersRetry: retry !== undefined, runExport, preview, report };
}
