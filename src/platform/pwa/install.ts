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
