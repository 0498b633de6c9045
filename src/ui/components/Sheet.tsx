import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersStillness } from '../../board/motion';
import { useServices } from '../services';
import * as t from '../../locales/app';
import { RoundButton } from './Action';
import { ICONS } from './icons';
import './sheet.css';

const AWAY: Keyframe[] = [{ translate: '0 60px', opacity: 0 }];

/** Closes the dialog at once, so that the screen is live again, and shows it going for a moment, out of anyone's reach. */
function slideAway(dialog: HTMLDialogElement): void {
  const body = dialog.children[1];
  const { scrollTop } = body;
  dialog.close();
  if (prefersStillness()) return;
  // Preact takes it off the page after this.
  queueMicrotask(() => {
    Object.assign(dialog, { inert: true, ariaHidden: 'true' });
    dialog.classList.add('leaving');
    document.body.append(dialog);
    body.scrollTop = scrollTop;
    dialog.animate(AWAY, { duration: 130, easing: 'ease-in' }).addEventListener('finish', () => dialog.remove());
  });
}

interface Props {
  readonly title: string;
  /** Whether it fills the screen. */
  readonly isWhole?: boolean;
  readonly children: ComponentChildren;
}

/** A modal panel from the bottom of the screen. Show it while `navigation.sheet` holds its name. */
export function Sheet({ title, isWhole, children }: Props): VNode {
  const { navigation } = useServices();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      if (element) slideAway(element);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const close = (event: Event): void => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    void navigation.closeSheet();
  };
  return (
    <dialog ref={dialog} class={isWhole ? 'sheet whole' : 'sheet'} aria-label={title} onCancel={close} onClick={close}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <RoundButton label={t.close()} icon={ICONS.close} act={() => void navigation.closeSheet()} />
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
