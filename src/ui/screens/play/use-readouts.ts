import { leaderboard, variantFor } from '../../../core/results/ranking';
import type { Readout } from '../../../core/contract/game';
import { useLoad, useSignal } from '../../hooks';
import { resultsIn } from '../../../app/results';
import type { PlayContext } from './commands';

const FULL_ROW = 3;
const PAR_TO_COME: Readout = { label: 'Par', text: '–' };

/** The game's own readouts, with the coach's par before the last, and the score to aim at where there is room. */
export function useReadouts({ services, open, controller, advice }: PlayContext): readonly Readout[] {
  const { game, mode, player, occasion, finish } = open.summary;
  const variant = variantFor(open.game, mode);
  const par = useSignal(advice.par) ?? (open.game.coaching.includes('par') ? PAR_TO_COME : undefined);
  const readouts = controller.readouts.flatMap((readout, index, all) =>
    par && index === all.length - 1 ? [par, readout] : [readout],
  );
  const hasRoom = open.game.display.readouts(controller.state, 0).length + Number(par !== undefined) < FULL_ROW;
  const { value: best } = useLoad(async () => {
    if (!hasRoom) return undefined;
    const plays = (await resultsIn(services, game, mode)).filter((play) => play.player === player);
    return leaderboard(variant, plays).at(0)?.finish.score;
  }, [mode, player, finish?.at]);
  if (!hasRoom) return readouts;
  const [label, score] = occasion.kind === 'daily' ? ['Target', occasion.target] : ['Best', best];
  return [...readouts, { label, text: score === undefined ? '–' : variant.format(BigInt(score)) }];
}
