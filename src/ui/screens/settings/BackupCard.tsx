import type { VNode } from 'preact';
import { backupFiles, resultsFile } from '../../../app/exchange/backup';
import { LARGEST_BACKUP_MB } from '../../../core/exchange/backup';
import { moveTitle } from '../../../locales/joining';
import * as t from '../../../locales/settings';
import { handOver } from '../../../platform/device/sharing';
import { Button } from '../../components/Action';
import { FileButton } from '../../components/forms/FileButton';
import { ICONS } from '../../components/icons';
import { useServices } from '../../services';
import { type Outcome, useBackupWork } from './use-backup-work';

async function deliver(files: readonly File[], done: () => Outcome): Promise<Outcome> {
  const handover = await handOver(files);
  if (handover === 'blocked') return { said: t.fileReady(), retry: () => deliver(files, done) };
  return handover === 'cancelled' ? {} : done();
}

export function BackupCard(): VNode {
  const services = useServices();
  const { players, navigation, clock } = services;
  const { isBusy, offersRetry, runExport, preview, report } = useBackupWork();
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
  return (
    <section class="card" aria-busy={isBusy}>
      <h2>{t.backup()}</h2>
      <p class="dim">{t.backupIntro({ limit: LARGEST_BACKUP_MB })}</p>
      <Button
        label={t.exportBackup()}
        icon={ICONS.share}
        primary={!offersRetry}
        once
        act={() => runExport(exportBackup)}
      />
      <FileButton label={t.importBackup()} icon={ICONS.download} take={preview} />
      <Button label={moveTitle()} icon={ICONS.link} act={() => navigation.go({ screen: 'move' })} />
      <Button label={t.exportResults()} icon={ICONS.stats} once act={() => runExport(exportResults)} />
      {report}
    </section>
  );
}
