import type { VNode } from 'preact';
import type { Variant } from '../../../core/contract/game';
import { compareResults } from '../../../core/results/ranking';
import type { Side } from '../../../core/records/summary';
import * as t from '../../../locales/compare';
import { formatNotes } from '../../../text/format';
import { formatHelp } from '../../../text/summaries';
import { formatResult } from '../../../text/results';
import '../../screens/play/result/result.css';

/** Two results on one deal. */
export const SideBySide = ({ variant, sides }: { variant: Variant; sides: readonly [Side, Side] }): VNode => (
  <dl class="sides">
    {sides.map((side, index) => {
      const order = compareResults(variant, side, sides[1 - index]);
      const verdict = side.practice
        ? t.notTallied()
        : !sides[1 - index].practice && order <= 0 && (order < 0 ? t.wins() : t.draw());
      return (
        <div key={index} class={order < 0 ? 'leads' : undefined}>
          <dt>
            <bdi>{side.name}</bdi>
          </dt>
          <dd>
            <strong>{formatResult(variant, side)}</strong>{' '}
            {formatNotes(verdict, formatHelp(side), !side.verified && t.unverified())}
          </dd>
        </div>
      );
    })}
  </dl>
);
