import type { Thumbnail } from '../core/contract/game';
import type { Guide } from '../core/contract/guide';
import type { Prefs } from '../core/contract/options';
import { countedPlays, counts } from '../core/results/counting';
import { leaderboard } from '../core/results/leaderboard';
import { variantFor } from '../core/results/ranking';
import { optional } from '../core/optional';
import { formatResult } from '../text/results';
import type { App } from './app';
import { loadExtras, loadGame } from './games';
import { finishesIn } from './progress/results';

export const loadGuide = async (game: string): Promise<Guide> => (await loadExtras(game)).guide;

/** A mode's picture, and the active player's best in it. */
export type ModePreview = (prefs: Prefs) => { readonly picture: Thumbnail; readonly best: string | undefined };

export async function modePreviews(app: App, id: string): Promise<ModePreview> {
  const [game, guide, results = []] = await Promise.all([loadGame(id), loadGuide(id), optional(finishesIn(app, id))]);
  const counted = results.filter((play) => play.player === app.players.active.id && counts(play));
  const firstFinishes = countedPlays(counted);
  return (prefs) => {
    const { picture, variant: mode } = guide.preview(prefs);
    const variant = variantFor(game, mode);
    // A problem counts as solved if any of the player's tries solved it, a later one too.
    const own = (variant.isProblem ? counted : firstFinishes).filter((play) => play.mode === mode);
    const best = leaderboard(variant, own).at(0);
    return { picture, best: best && formatResult(variant, best.finish) };
  };
}
