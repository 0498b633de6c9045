import type { VNode } from 'preact';
import type { Variant } from '../../core/game';
import type { OpenPlay } from '../../core/open-play';
import { compareResults, countedPlays, type Placing, placingOf, sayResult, variantFor } from '../../core/ranking';
import type { Finish, Summary } from '../../core/record';
import { formatCount, ordinal } from '../../core/wording';
import { meetsTarget } from '../../core/ticket';
import { findSummaries } from '../../platform/play-store';
import { useLoad } from '../state/hooks';
import { useServices } from '../state/services';

function sayPlacing(
  { occasion, score }: Summary,
  finish: Finish,
  variant: Variant,
  placing: Placing | undefined,
): string {
  if (occasion.kind === 'practice') return 'Practice, so it is not counted.';
  const parts = [
    score !== finish.score && `Your first finish counts: ${sayResult(variant, finish)}`,
    occasion.kind === 'daily' && `Stamped${meetsTarget(variant, finish, occasion.target) ? ', on target' : ''}`,
    placing &&
      (placing.of > 1
        ? `${ordinal(placing.place)} of ${formatCount(placing.of)} on this device`
        : '1st: the one to beat'),
    variant.ranks === 'none' && 'Unranked',
    finish.helped && 'with help',
  ];
  return parts.filter(Boolean).join(' · ');
}

function SideBySide({
  summary,
  finish,
  variant,
}: {
  summary: Summary;
  finish: Finish;
  variant: Variant;
}): VNode | null {
  const { roster } = useServices();
  if (summary.occasion.kind !== 'challenge' || summary.occasion.rival.outcome === 'playing') return null;
  const sides = [summary.occasion.rival, { ...finish, name: roster.nameOf(summary.player), verified: true }];
  return (
    <dl class="sides">
      {sides.map((side, index) => {
        const order = compareResults(variant, side, sides[1 - index]);
        const marks = [
          order < 0 && 'wins',
          order === 0 && 'level',
          side.helped && 'with help',
          !side.verified && 'unverified',
        ];
        return (
          <div key={index} class={order < 0 ? 'leads' : undefined}>
            <dt>
              <bdi>{side.name}</bdi>
            </dt>
            <dd>
              <strong>{sayResult(variant, side)}</strong> {marks.filter(Boolean).join(', ')}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** Where a finished play ranks, and how it compares with a rival's. */
export function Standing({ open }: { open: OpenPlay }): VNode | null {
  const { saver, database } = useServices();
  const { summary } = open;
  const variant = variantFor(open.game, summary.mode);
  const { value: placing } = useLoad(async () => {
    await saver.flush();
    return placingOf(
      variant,
      countedPlays(await findSummaries(database, 'mode', summary.game, summary.mode)),
      summary.root,
    );
  }, [open]);
  const { finish } = summary;
  if (!finish) return null;
  return (
    <>
      <SideBySide summary={summary} finish={finish} variant={variant} />
      <p class="placing">
        {placing?.personalBest && <strong class="stamp">Personal best!</strong>}{' '}
        {sayPlacing(summary, finish, variant, placing)}
      </p>
    </>
  );
}
