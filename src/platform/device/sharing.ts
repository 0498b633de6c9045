import { isIos } from './apple';

const DOWNLOAD_MS = 60_000;

export const canShareText = (): boolean => 'share' in navigator;

const wasCancelled = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** False where the browser refuses, such as on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Through the share sheet, or else the clipboard. */
export async function shareText(text: string): Promise<'shared' | 'copied' | 'failed'> {
  const isHandled = canShareText() && (await navigator.share({ text }).then(() => true, wasCancelled));
  if (isHandled) return 'shared';
  return (await copyText(text)) ? 'copied' : 'failed';
}

function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** `blocked` means that the tap has gone stale, or that the share sheet refused: a fresh tap may yet succeed. */
type Handover = 'shared' | 'downloaded' | 'cancelled' | 'blocked';

/** Through a phone's share sheet, or else as downloads. */
export async function handOver(files: readonly File[]): Promise<Handover> {
  // Chromium says that it can share JSON, and then refuses. Import takes a file of any name.
  const asText = (file: File): File => new File([file], file.name.replace(/json$/, 'txt'), { type: 'text/plain' });
  const shareable = files.map((file) => (file.name.endsWith('.json') ? asText(file) : file));
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files: shareable })) {
    try {
      await navigator.share({ files: shareable });
      return 'shared';
    } catch (error) {
      if (wasCancelled(error)) return 'cancelled';
      // On iOS a download may do nothing, and could not honestly be reported.
      if (isIos()) return 'blocked';
    }
  }
  files.forEach(download);
  return 'downloaded';
}
