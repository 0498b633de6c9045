import type { VNode } from 'preact';
import type { Variant } from '../../../../core/contract/game';
import type { SavedPlay } from '../../../../core/records/saved-play';
import { type Placing, placingOf, formatResult, variantFor } from '../../../../core/results/ranking';
import { type Finish, type Summary, sideOf } from '../../../../core/records/summary';
import { formatCount, ordinal } from '../../../../text/format';
import { meetsTarget } from '../../../../core/results/ticket';
import { SideBySide } from '../../../components/figures/SideBySide';
import { useLoad } from '../../../hooks';
import { resultsIn } from '../../../../app/results';
import { useServices } from '../../../services';

function sayPlacing(
  { occasion, score }: Summary,
  finish: Finish,
  variant: Variant,
  placing: Placing | undefined,
): string {
  if (occasion.kind === 'practice') return 'Practice, so it is not counted.';
  const parts = [
    score !== finish.score && `Your first finish counts: ${formatResult(variant, finish)}`,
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

/** Where a finished play ranks, and how it compares with a rival's. */
export function PlacingLine({ open }: { open: SavedPlay }): VNode | null {
  const services = useServices();
  const { summary } = open;
  const variant = variantFor(open.game, summary.mode);
  const { value: placing } = useLoad(
    async () => placingOf(variant, await resultsIn(services, summary.game, summary.mode), summary.root),
    [open],
  );
  const { finish, occasion } = summary;
  if (!finish) return null;
  return (
    <>
      {occasion.kind === 'challenge' && occasion.rival.outcome !== 'playing' && (
        <SideBySide
          variant={variant}
          sides={[occasion.rival, sideOf(summary, services.roster.nameOf(summary.player), finish)]}
        />
      )}
      <p class="placing">
        {placing?.personalBest && <strong class="stamp">Personal best!</strong>}{' '}
        {sayPlacing(summary, finish, variant, placing)}
      </p>
    </>
  );
}
