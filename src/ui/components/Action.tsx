import type { VNode } from 'preact';
import { Icon } from './Icon';

export interface Action {
  readonly label: string;
  readonly icon: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly act: () => void;
}

/** Clicking in the bar must leave the keyboard with the board, or Space would click again instead of playing. */
const keepFocus = (event: Event): void => event.preventDefault();

/** A button with an icon and a word. It is never natively disabled, which would drop the keyboard's focus. */
export function ActionButton({ action, look = 'button' }: { action: Action; look?: 'button' | 'key' }): VNode {
  const { label, icon, primary, disabled, act } = action;
  return (
    <button
      type="button"
      class={primary ? `${look} primary` : look}
      aria-disabled={disabled}
      onMouseDown={look === 'key' ? keepFocus : undefined}
      onClick={() => disabled || act()}
    >
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}

export type Actions = readonly (Action | false | undefined)[];

export const offered = (actions: Actions): Action[] => actions.filter((action) => !!action);

export const ActionList = ({
  actions,
  look,
  class: name,
}: {
  actions: Actions;
  look?: 'button' | 'key';
  class: string;
}): VNode => (
  <div class={name}>
    {offered(actions).map((action, index) => (
      <ActionButton key={index} action={action} look={look} />
    ))}
  </div>
);
