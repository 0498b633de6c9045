import type { VNode } from 'preact';
import type { ReviewSession } from '../../../app/live/review';
import * as t from '../../../locales/watch';
import type { WordedReview } from '../../../text/coach';
import { formatCount } from '../../../text/format';
import { ActionList } from '../../components/Action';
import { Chart } from '../../components/figures/Chart';

/** How near a costly moment a finger must come to land on it, as a part of the graph's width. */
const SNAP = 0.025;

/** A slider lies unseen over the graph, so a finger, a keyboard and a screen reader all scrub it. */
function Graph({ review, findings }: { review: ReviewSession; findings: WordedReview }): VNode {
  const { values, measure, mistakes, exact } = findings;
  const moments = mistakes.map((mistake) => mistake.turn);
  const turn = review.turn.value;
  const scrub = (to: number): void => {
    const reach = Math.abs(to - turn) > 1 ? SNAP * values.length : 0;
    review.seek(moments.find((moment) => Math.abs(moment - to) <= reach) ?? to);
  };
  return (
    <div class="graph">
      <small>{t.measure({ measure, isExact: exact })}</small>
      <Chart
        label={t.graph({ measure, values: values.map(Math.round).join(', ') })}
        values={values}
        dots={moments}
        chosen={turn}
        ends={[formatCount(Math.round(Math.max(...values))), formatCount(Math.round(Math.min(...values)))]}
      />
      <input
        type="range"
        aria-label={t.turn()}
        min={0}
        max={review.lastTurn}
        value={turn}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** The graph of a reviewed game and, at a costly moment, the two lines that can be played out from it. */
export function WholeGame({ review, findings }: { review: ReviewSession; findings: WordedReview }): VNode {
  const { mistake } = review;
  return (
    <div class="card review" data-no-play tabIndex={0} role="group" aria-label={t.wholeGame()}>
      <Graph review={review} findings={findings} />
      <ActionList
        class="lines"
        actions={[
          mistake && { label: t.playOutMine(), act: () => void review.playOutMine() },
          mistake && { label: t.playOutBetter(), act: () => void review.playOutBetter() },
        ]}
      />
    </div>
  );
}
