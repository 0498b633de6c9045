import type { VNode } from 'preact';
import './lists.css';

/** Labels with their values. */
export const Figures = ({ figures }: { figures: readonly (readonly string[])[] }): VNode => (
  <dl class="figures">
    {figures.map(([label, text]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);
