import type { ComponentChildren, VNode } from 'preact';
import type { StarMeter } from '../../../app/live/star-meter';
import { Star } from '../../components/figures/Stars';
import './meter.css';

/** A stop's progress to each of its stars. Its children lie over it. */
export const Meter = ({ stretches, label, children }: StarMeter & { children?: ComponentChildren }): VNode => (
  <div class="meter-row">
    <div class="star-meter" role="img" aria-label={label} data-counter="meter">
      {stretches.map(({ part, figure, stars, isEarned, isLost, isAllowance }, index) => (
        <div key={index} class={isLost ? 'stars lost' : 'stars'}>
          <span>
            <i class={isAllowance && !isEarned ? 'allowance' : undefined} style={{ scale: `${part} 1` }} />
            <b>{figure}</b>
          </span>
          {Array.from({ length: stars }, (_, star) => (
            <Star key={star} isEarned={isEarned} />
          ))}
        </div>
      ))}
    </div>
    {children}
  </div>
);
