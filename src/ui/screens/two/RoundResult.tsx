import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoundPlay } from '../../../app/two/round-play';
import { isLevel } from '../../../core/two/race';
import { otherSeat, type Pair } from '../../../core/two/round';
import { result } from '../../../locales/app';
import * as t from '../../../locales/two';
import { type Action, Button } from '../../components/Action';
import { useCues } from '../play/result/sounds';
import { formatTally, headlineOf } from './words';

interface Props {
  readonly play: RoundPlay;
  readonly names: Pair<string>;
  /** Whether the round has only just ended. */
  readonly isFresh: boolean;
  readonly again: Action;
}

export function RoundResult({ play, names, isFresh, again }: Props): VNode {
  const { referee, near } = play;
  const far = otherSeat(near);
  const card = useRef<HTMLElement>(null);
  const round = referee.round.value;
  const isOnTime = round.format === 'race' && round.winner !== 'draw' && isLevel(referee.duo.race, round);
  const isLost = round.winner === far && !play.isByHand(far);
  useCues(isFresh, [{ sound: isLost ? 'loss' : 'arrival' }]);
  useEffect(() => {
    if (!document.activeElement?.closest('dialog')) card.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section ref={card} class="duo-card" aria-label={result()} tabIndex={-1} data-no-play data-under-thumbs>
      <h2>{headlineOf(referee, names)}</h2>
      {isOnTime && <p class="dim">{t.onTime()}</p>}
      <p class="duo-tally">
        <small>{t.roundsWon()}</small>
        <bdi>{names[near]}</bdi> <strong>{formatTally(referee.tally, near)}</strong> <bdi>{names[far]}</bdi>
      </p>
      <Button {...again} primary />
    </section>
  );
}
