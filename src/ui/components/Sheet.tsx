import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../services';
import { Icon, ICONS } from './Icon';

/** A modal panel from the bottom of the screen. Show it while `navigation.sheet` holds its name. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const { navigation } = useServices();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const close = (event: Event): void => {
    event.preventDefault();
    void navigation.closeSheet();
  };
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && close(event)}
      onClick={(event) => event.target === dialog.current && close(event)}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class="round" aria-label="Close" onClick={close}>
          <Icon path={ICONS.close} />
        </button>
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
