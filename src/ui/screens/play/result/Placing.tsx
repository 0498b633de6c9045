import type { VNode } from 'preact';
import { resultsIn } from '../../../../app/progress/results';
import type { Variant } from '../../../../core/contract/game';
import { type Finish, isSameResult, type Summary } from '../../../../core/records/summary';
import { counts, type Finished, sideOf } from '../../../../core/results/counting';
import { leaderboard, type Placing, placingOf } from '../../../../core/results/leaderboard';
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

/** For a play that takes no place itself: what there is to beat. An unranked mode keeps a best too, for this alone. */
function againstRecord(variant: Variant, { id, player }: Summary, plays: readonly Finished[]): string {
  const own = plays.filter((play) => play.player === player && play.id !== id);
  const best = leaderboard(variant.ranks === 'none' ? { ...variant, ranks: 'all' } : variant, own).at(0);
  if (best) return t.yourBest({ isBeaten: false, best: formatResult(variant, best.finish) });
  return variant.ranks === 'none' ? t.unranked() : t.noRecord();
}

function formatStanding({ summary, variant, note }: Props, finish: Finish, plays: readonly Finished[]): string {
  if (!counts(summary)) return formatNotes(t.practice(), againstRecord(variant, summary, plays));
  if (plays.some(({ id, root }) => root === summary.root && id !== summary.id)) return t.otherCopy();
  const placing = placingOf(variant, plays, summary.id);
  return formatNotes(
    !isSameResult(summary, finish) && firstFinish({ result: formatResult(variant, finish) }),
    note,
    placing && formatPlace(placing),
    placing?.otherBest &&
      t.yourBest({ isBeaten: placing.personalBest, best: formatResult(variant, placing.otherBest) }),
    placing && !placing.otherBest && !note && t.firstResult(),
    !placing && !note && againstRecord(variant, summary, plays),
    formatHelp(finish),
  );
}

/** Where a finished play ranks, and how it compares with a rival's. */
export function PlacingLine(props: Props): VNode | null {
  const { summary, variant } = props;
  const { players } = useServices();
  const { value: plays = [], busy } = useLoad(resultsIn, summary.game, summary.mode);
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
        {isBest && <strong class="stamp">{t.personalBest()}</strong>} {!busy && formatStanding(props, finish, plays)}
      </p>
    </>
  );
}
