import type { VNode } from 'preact';
import type { Readout } from '../../../core/contract/game';

const LONG_READOUT = 8;

export const Readouts = ({ readouts }: { readouts: readonly Readout[] }): VNode => (
  <dl class="readouts">
    {readouts.map(({ label, text, icon, counter }, index) => (
      <div key={`${index} ${label}`}>
        <dt>{icon ? <img src={icon} alt={label} /> : label}</dt>
        <dd class={text.length > LONG_READOUT ? 'long' : undefined} data-counter={counter}>
          {text}
        </dd>
      </div>
    ))}
  </dl>
);
