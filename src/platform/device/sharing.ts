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

/** Through a phone's share sheet where it takes the file, or else as a download. False if the player cancels. */
export async function handOver(file: File): Promise<boolean> {
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (wasCancelled(error)) return false;
    }
  }
  download(file);
  return true;
}
