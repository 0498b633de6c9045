import { Signal } from '../../core/signal';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Holds the function that installs the app, while the browser offers to. */
export function watchInstall(): Signal<(() => void) | undefined> {
  const install = new Signal<(() => void) | undefined>(undefined);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.set(() => {
      install.set(undefined);
      (event as InstallPrompt).prompt().catch(() => undefined);
    });
  });
  addEventListener('appinstalled', () => install.set(undefined));
  return install;
}

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** An iPad calls itself a Mac, but Macs have no touch screens. */
const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isSafari = (): boolean => isIos() || /Macintosh.* Version\/.* Safari/.test(navigator.userAgent);

export const installsByHand = (): boolean => isIos() && !isInstalled();

export const mayEraseData = (): boolean => isSafari() && !isInstalled();
