import type { VNode } from 'preact';
import { starsIn } from '../../../../core/results/progress';
import { nextReward } from '../../../../core/results/train';
import * as t from '../../../../locales/passport';
import type { PlayContext } from '../context';
import { useJourneys } from './use-journeys';

/** A reward that is further off than this is not worth a line. */
const NEAR = 6;

function newsOf(total: number, gained: number): VNode | string | undefined {
  const reward = nextReward(total - gained);
  if (!reward || reward.stars > total + NEAR) return undefined;
  const name = t.reward({ reward: reward.name });
  if (reward.stars <= total) return <strong class="stamp">{t.newReward({ reward: name })}</strong>;
  return t.toReward({ stars: reward.stars - total, reward: name });
}

/** What the stars just won have added to the player's train, or soon will. */
export function TrainNews({ gained, ...context }: PlayContext & { gained: number }): VNode {
  const journeys = useJourneys(context);
  return <p class="placing">{journeys && newsOf(starsIn(journeys), gained)}</p>;
}
