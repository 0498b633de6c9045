import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../locales/app';
import { useServices } from '../services';
import { Icon } from './Icon';

export interface Action {
  readonly label: string;
  /** Shown after the label, but no part of the button's name. */
  readonly aside?: string;
  readonly icon?: string;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** For a button that stays where it is, and must not be pressed again by a double tap. */
  readonly once?: boolean;
  readonly act: () => void;
}

/** Clicking in the bar must leave the keyboard with the board, or Space would click again instead of playing. */
const keepFocus = (event: Event): void => event.preventDefault();

type Look = 'button' | 'key' | 'chip' | 'pill speed' | 'button grow' | 'button quiet';

/** It is never natively disabled, which would drop the keyboard's focus. */
export function Button({
  label,
  aside,
  icon,
  primary,
  disabled,
  pressed,
  once,
  act,
  look = 'button',
}: Action & { look?: Look }): VNode {
  return (
    <button
      type="button"
      class={primary ? `${look} primary` : look}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-once={once}
      onMouseDown={look === 'key' ? keepFocus : undefined}
      onClick={() => disabled || act()}
    >
      {icon && <Icon path={icon} />}
      <bdi>{label}</bdi>
      {aside && <b aria-hidden="true">{aside}</b>}
    </button>
  );
}

export const RoundButton = ({ label, icon = '', disabled, act }: Action): VNode => (
  <button type="button" class="round" aria-label={label} aria-disabled={disabled} onClick={() => disabled || act()}>
    <Icon path={icon} />
  </button>
);

/** For a screen that has failed. It reloads by itself once that is known to mend it. */
export function ReloadButton(): VNode {
  const { needsReload } = useServices().offline;
  useEffect(() => (needsReload ? location.reload() : undefined), [needsReload]);
  return <Button label={t.reload()} primary act={() => location.reload()} />;
}

interface ListProps {
  readonly class: string;
  readonly actions: readonly (Action | false | undefined)[];
  readonly look?: Look;
}

export const ActionList = ({ actions, look, class: name }: ListProps): VNode => (
  <div class={name}>{actions.map((action, index) => action && <Button key={index} {...action} look={look} />)}</div>
);
