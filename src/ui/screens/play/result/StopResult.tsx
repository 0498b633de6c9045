import type { VNode } from 'preact';
import { type Journey, REGIONS, regionOf, STOPS_IN_REGION } from '../../../../core/contract/journey';
import type { StopPlay } from '../../../../core/records/kinds';
import * as t from '../../../../locales/sheets';
import { posterAddress } from '../../../posters';

interface Props {
  readonly summary: StopPlay;
  readonly journey: Journey;
  readonly state: unknown;
  readonly stars: number;
  readonly hinted: boolean;
}

/** What the next star takes, and any poster that the stop has won. */
export function StopResult({ summary: { occasion }, journey, state, stars, hinted }: Props): VNode | null {
  if (stars === 0) return null;
  const nextStar = stars === 1 && occasion.marks[0] !== occasion.marks[1] ? 2 : 3;
  const advice = hinted ? t.hintedStop() : journey.formatMark(state, occasion.marks[nextStar - 2], nextStar);
  return (
    <>
      {stars < 3 && <p class="placing">{advice}</p>}
      {occasion.number % STOPS_IN_REGION === 0 && (
        <p class="poster-won">
          <img src={posterAddress(REGIONS[regionOf(occasion.number)])} alt="" />
          {t.posterWon()}
        </p>
      )}
    </>
  );
}
