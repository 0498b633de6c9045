import { type Signal, signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Holds the function that installs the app, while the browser offers to. */
export function watchInstall(): Signal<(() => void) | undefined> {
  const install = signal<(() => void) | undefined>(undefined);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as InstallPrompt).prompt().catch(() => undefined);
    };
  });
  addEventListener('appinstalled', () => {
    install.value = undefined;
    void import('../device/persistence').then(({ askToPersist }) => askToPersist());
  });
  return install;
}

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** An iPad calls itself a Mac, but Macs have no touch screens. */
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isSafari = (): boolean => isIos() || /Macintosh.* Version\/.* Safari/.test(navigator.userAgent);

export const installsByHand = (): boolean => isIos() && !isInstalled();

export const mayEraseData = (): boolean => isSafari() && !isInstalled();
