import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Mover } from '../../../app/two/mover';
import * as t from '../../../locales/joining';
import { importBackup, notExported, partlyExported } from '../../../locales/settings';
import { stayAwake } from '../../../platform/device/wake-lock';
import { formatCount } from '../../../text/format';
import { describeError } from '../../../text/problems';
import { Button } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { Page, Problem } from '../../components/Page';
import { useLatest } from '../../hooks';
import { useServices } from '../../services';
import { useBackupWork } from '../settings/use-backup-work';
import { Invite } from './Invite';
import { join, joined } from './joined';

/** What has come goes through the same check and preview as a file. */
function Arrived({ files }: { files: readonly Blob[] }): VNode {
  const { preview, report } = useBackupWork();
  const latest = useLatest(preview);
  useEffect(() => latest.current(files[0]), [files, latest]);
  return (
    <>
      {report}
      {files.map((file, index) => (
        <Button
          key={index}
          label={files.length > 1 ? `${importBackup()} ${formatCount(index + 1)}` : importBackup()}
          icon={ICONS.download}
          act={() => preview(file)}
        />
      ))}
    </>
  );
}

function Moving({ mover }: { mover: Mover }): VNode {
  const [isAgreed, setAgreed] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(stayAwake, []);
  const transfer = mover.transfer.value;
  const isDone = transfer && transfer.bytes === transfer.total;
  if (mover.files.value.length > 0) return <Arrived files={mover.files.value} />;
  if (!isDone && (mover.link.hasEnded || mover.link.health.value === 'lost')) {
    return (
      <>
        <Problem cause={t.moveBroken()} />
        <Button label={t.joinAgain()} primary act={() => join(undefined)} />
      </>
    );
  }
  const send = (): void => {
    setAgreed(true);
    mover.send().then(
      (isWhole) => isWhole || setProblem(partlyExported()),
      (error: unknown) => setProblem(notExported({ cause: describeError(error) })),
    );
  };
  const doing = transfer?.isSending === false ? t.receiving() : t.sending();
  const isBusy = isAgreed || transfer !== undefined;
  return (
    <>
      <p role="status">{isDone ? t.sent() : (isBusy && doing) || t.askToSend()}</p>
      {isBusy && !isDone && <progress class="wide" value={transfer?.bytes} max={transfer?.total} aria-label={doing} />}
      <Problem cause={problem} />
      {!isBusy && <Button label={t.send()} icon={ICONS.share} primary once act={send} />}
    </>
  );
}

export function MoveScreen(): VNode {
  const { navigation } = useServices();
  const mover = joined.value;
  useEffect(() => () => joined.peek() instanceof Mover && join(undefined), []);
  return (
    <Page title={t.moveTitle()} back={() => navigation.back({ screen: 'settings' })}>
      {mover instanceof Mover ? (
        <section class="card">
          <Moving mover={mover} />
        </section>
      ) : (
        <Invite intro={t.moveIntro()} />
      )}
    </Page>
  );
}
