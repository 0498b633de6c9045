import type { Guide } from '../core/contract/guide';
import type { Prefs } from '../core/contract/options';
import type { Thumbnail } from '../core/contract/game';
import { kindOf } from '../core/records/kinds';
import { countedPlays } from '../core/results/counting';
import { leaderboard } from '../core/results/leaderboard';
import { variantFor } from '../core/results/ranking';
import { formatResult } from '../text/results';
import type { App } from './app';
import { fetched } from './fetched';
import { loadGame } from './games';
import { finishesIn } from './progress/results';

const guides = import.meta.glob<Guide>('../games/*/guide.ts', { import: 'guide' });

export const loadGuide = (game: string): Promise<Guide> => fetched(guides[`../games/${game}/guide.ts`]());

/** A mode's picture, and the active player's best in it. */
export type ModePreview = (prefs: Prefs) => { readonly picture: Thumbnail; readonly best: string | undefined };

export async function modePreviews(app: App, id: string): Promise<ModePreview> {
  const [game, guide, results] = await Promise.all([loadGame(id), loadGuide(id), finishesIn(app, id).catch(() => [])]);
  const counted = results.filter((play) => play.player === app.players.active.id && kindOf(play).counts);
  const firstFinishes = countedPlays(counted);
  return (prefs) => {
    const { picture, variant: mode } = guide.preview(prefs);
    const variant = variantFor(game, mode);
    // A problem is solved if any copy of a try at it is.
    const own = (variant.isProblem ? counted : firstFinishes).filter((play) => play.mode === mode);
    const best = leaderboard(variant, own).at(0);
    return { picture, best: best && formatResult(variant, best.finish) };
  };
}
