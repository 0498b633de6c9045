import type { VNode } from 'preact';
import { resultsIn } from '../../../../app/progress/results';
import type { Variant } from '../../../../core/contract/game';
import { type Finish, isSameResult, type Summary } from '../../../../core/records/summary';
import { counts, type Finished, sideOf } from '../../../../core/results/counting';
import { type Placing, placingOf } from '../../../../core/results/leaderboard';
import { firstFinish } from '../../../../locales/compare';
import * as t from '../../../../locales/sheets';
import { formatNotes } from '../../../../text/format';
import { formatResult } from '../../../../text/results';
import { formatHelp } from '../../../../text/summaries';
import { SideBySide } from '../../../components/figures/SideBySide';
import { useLoad } from '../../../hooks';
import { useServices } from '../../../services';
import { STAMP, useCues } from './sounds';

function formatPlace({ place, of }: Placing): string {
  if (place === 0) return t.retry();
  return of > 1 ? t.place({ place, count: of }) : '';
}

interface Props {
  readonly summary: Summary;
  readonly variant: Variant;
  /** What the play's kind says of its finish. */
  readonly note: string | undefined;
  /** Whether the play has only just ended. */
  readonly isFresh: boolean;
}

function formatStanding({ summary, variant, note }: Props, finish: Finish, plays: readonly Finished[]): string {
  if (!counts(summary)) return t.practice();
  if (plays.some(({ id, root }) => root === summary.root && id !== summary.id)) return t.otherCopy();
  const placing = placingOf(variant, plays, summary.id);
  return formatNotes(
    !isSameResult(summary, finish) && firstFinish({ result: formatResult(variant, finish) }),
    note,
    placing && formatPlace(placing),
    placing?.otherBest &&
      t.yourBest({ isBeaten: placing.personalBest, best: formatResult(variant, placing.otherBest) }),
    variant.ranks === 'none' && t.unranked(),
    formatHelp(finish),
  );
}

/** Where a finished play ranks, and how it compares with a rival's. */
export function PlacingLine(props: Props): VNode | null {
  const { summary, variant } = props;
  const { players } = useServices();
  const { value: plays = [] } = useLoad(resultsIn, summary.game, summary.mode);
  const { finish } = summary;
  const { rival } = summary.occasion;
  const isBest = placingOf(variant, plays, summary.id)?.personalBest === true;
  useCues(props.isFresh && isBest, STAMP);
  if (!finish) return null;
  return (
    <>
      {rival && rival.outcome !== 'playing' && (
        <SideBySide variant={variant} sides={[rival, sideOf(summary, players.nameOf(summary.player))]} />
      )}
      <p class="placing">
        {isBest && <strong class="stamp">{t.personalBest()}</strong>} {formatStanding(props, finish, plays)}
      </p>
    </>
  );
}
