import type { ComponentChildren, VNode } from 'preact';
import './lists.css';

/** Its frame takes the focus, so that a keyboard can scroll a wide one. */
export const Table = ({
  label,
  class: name,
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): VNode => (
  <div class="table" tabIndex={0}>
    <table class={name} aria-label={label}>
      {children}
    </table>
  </div>
);
