import { type Signal, signal } from '@preact/signals';
import { askToPersist } from '../device/persistence';
import { optional } from '../../core/optional';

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
      void optional((event as InstallPrompt).prompt());
    };
  });
  addEventListener('appinstalled', () => {
    install.value = undefined;
    void askToPersist();
  });
  return install;
}
