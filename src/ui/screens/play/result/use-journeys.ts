import { journeysOf } from '../../../../app/progress/overview';
import type { Progress } from '../../../../core/results/progress';
import { type LoadContext, useLoad } from '../../../hooks';
import type { PlayContext } from '../context';

const load = (context: LoadContext, player: string, _finished: unknown): Promise<Progress[]> =>
  journeysOf(context, player);

/** The player's progress on every line, with this play's finish in it. */
export function useJourneys({ saved: { summary } }: PlayContext): Progress[] | undefined {
  return useLoad(load, summary.player, summary.finish?.at).value;
}
