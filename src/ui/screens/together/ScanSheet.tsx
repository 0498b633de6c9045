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
import { useServices } from '../../services';
import { findLink } from './find-link';
import { PasteSheet } from './PasteSheet';

function ScanSheet(): VNode {
  const { navigation } = useServices();
  const video = useRef<HTMLVideoElement>(null);
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const scanning = new AbortController();
    const parts = new PartCollector();
    const onText = (text: string): void => {
      const whole = parts.add(text);
      const found = typeof whole === 'number' ? undefined : findLink(whole);
      setProgress(typeof whole === 'number' ? whole : 0);
      setProblem(typeof found === 'string' ? found : undefined);
      if (typeof found !== 'object') return;
      scanning.abort();
      navigation.go(found);
    };
    scan(video.current as HTMLVideoElement, scanning.signal, onText).catch((error: unknown) => {
      setProblem(describeError(error));
      setFailed(true);
    });
    return () => scanning.abort();
  }, [navigation]);
  // One of several codes is a working link too, so a single picture always opens something.
  const readSaved = async (file: File): Promise<void> => {
    const found = await scanPicture(file).then(findLink, describeError);
    if (typeof found === 'string') setProblem(found);
    else navigation.go(found);
  };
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

/** Scanning and pasting, for any screen that offers either. */
export function ReceiveSheets(): VNode | null {
  const sheet = useServices().navigation.sheet.value;
  if (sheet === 'scan') return <ScanSheet />;
  return sheet === 'paste' ? <PasteSheet /> : null;
}
