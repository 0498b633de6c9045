import type { VNode } from 'preact';
import type { Annotation } from '../../../core/contract/coach';
import * as t from '../../../locales/game';

const NAMED = ['yours', 'better'] as const;

/** Says which of the lines on the board is the player's move, and which the better one. */
export const Legend = ({ annotations }: { annotations: readonly Annotation[] }): VNode => (
  <div class="legend" aria-hidden="true">
    {NAMED.filter((role) => annotations.some((each) => each.role === role)).map((role) => (
      <span key={role} data-annotation={role}>
        {t.annotation({ role })}
      </span>
    ))}
  </div>
);
