import type { VNode } from 'preact';
import './stars.css';

const STAR = 'M12 2l3 6.3 6.9.9-5 4.8 1.2 6.9-6.1-3.3-6.1 3.3 1.2-6.9-5-4.8 6.9-.9z';

export const Star = ({ isEarned }: { isEarned: boolean }): VNode => (
  <svg viewBox="0 0 24 24" class={isEarned ? 'earned' : undefined}>
    <path d={STAR} />
  </svg>
);

/** Three stars, of which `count` are filled. Without a label it is only decoration. */
export const Stars = ({ count, label }: { count: number; label?: string }): VNode => (
  <span class="stars" role={label ? 'img' : undefined} aria-label={label} aria-hidden={!label}>
    {[0, 1, 2].map((index) => (
      <Star key={index} isEarned={index < count} />
    ))}
  </span>
);
