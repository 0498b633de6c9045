import type { VNode } from 'preact';
import './lists.css';

/** Labels with their values. */
export const Figures = ({
  figures,
  isLarge,
}: {
  figures: readonly (readonly string[])[];
  isLarge?: boolean;
}): VNode => (
  <dl class={isLarge ? 'figures large' : 'figures'}>
    {figures.map(([label, text]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);
