import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { describeError } from '../../../text/problems';
import { PartCollector } from '../../../core/exchange/link-parts';
import * as t from '../../../locales/together';
import { scan, scanPicture } from '../../../platform/device/scanner';
import { Button } from '../../components/Action';
import { FileButton } from '../../components/forms/FileButton';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { useLatest } from '../../hooks';
import { useServices } from '../../services';
import { findLink } from './find-link';
import { PasteSheet, type Take } from './PasteSheet';

function ScanSheet({ take }: { take: Take }): VNode {
  const { navigation } = useServices();
  const latest = useLatest(take);
  const video = useRef<HTMLVideoElement>(null);
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const scanning = new AbortController();
    const parts = new PartCollector();
    const onText = (text: string): void => {
      const whole = parts.add(text);
      const refusal = typeof whole === 'number' ? undefined : latest.current(whole);
      setProgress(typeof whole === 'number' ? whole : 0);
      setProblem(refusal);
      if (typeof whole === 'string' && !refusal) scanning.abort();
    };
    scan(video.current as HTMLVideoElement, scanning.signal, onText).catch((error: unknown) => {
      setProblem(describeError(error));
      setFailed(true);
    });
    return () => scanning.abort();
  }, [latest]);
  // One of several codes is a working link too, so a single picture always opens something.
  const readSaved = async (file: File): Promise<void> => setProblem(await scanPicture(file).then(take, describeError));
  return (
    <Sheet title={t.scan()}>
      <video ref={video} class="camera" hidden={hasFailed} autoplay muted playsInline aria-hidden="true" />
      {!hasFailed && <p role="status">{progress > 0 ? t.holdStill() : t.pointCamera()}</p>}
      {progress > 0 && <progress class="wide" value={progress} aria-label={t.codesRead()} />}
      <Problem cause={problem} />
      <FileButton
        label={t.scanPicture()}
        icon={ICONS.download}
        accept="image/*"
        take={(file) => void readSaved(file)}
      />
      <Button label={t.paste()} icon={ICONS.link} act={() => navigation.openSheet('paste')} />
    </Sheet>
  );
}

/** Scanning and pasting, for any screen that offers either. By default, a link is followed. */
export function ReceiveSheets({ take: given }: { take?: Take }): VNode | null {
  const { navigation } = useServices();
  const follow: Take = (text) => {
    const found = findLink(text);
    if (typeof found === 'string') return found;
    navigation.go(found);
    return undefined;
  };
  const take = given ?? follow;
  const sheet = navigation.sheet.value;
  if (sheet === 'scan') return <ScanSheet take={take} />;
  return sheet === 'paste' ? <PasteSheet take={take} /> : null;
}
