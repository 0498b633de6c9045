import type { VNode } from 'preact';
import type { Variant } from '../../../core/contract/game';
import { compareResults, formatResult } from '../../../core/results/ranking';
import type { Side } from '../../../core/records/summary';
import '../../screens/play/result/result.css';

/** Two results on one deal. */
export const SideBySide = ({ variant, sides }: { variant: Variant; sides: readonly [Side, Side] }): VNode => (
  <dl class="sides">
    {sides.map((side, index) => {
      const order = compareResults(variant, side, sides[1 - index]);
      const marks = [
        order < 0 && 'wins',
        order === 0 && 'a draw',
        side.helped && 'with help',
        !side.verified && 'unverified',
      ];
      return (
        <div key={index} class={order < 0 ? 'leads' : undefined}>
          <dt>
            <bdi>{side.name}</bdi>
          </dt>
          <dd>
            <strong>{formatResult(variant, side)}</strong> {marks.filter(Boolean).join(', ')}
          </dd>
        </div>
      );
    })}
  </dl>
);
