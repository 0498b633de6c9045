import type { Game, Variant } from '../contract/game';
import {
  type Finish,
  isOwnPosition,
  type PlayKind,
  type PlayResult,
  type Summary,
  variantKey,
} from '../records/summary';

/** What statistics need of a finished play. */
export interface Finished extends Pick<Summary, 'id' | 'root' | 'player' | 'mode'> {
  readonly occasion: Pick<PlayKind, 'kind'>;
  readonly finish: Finish;
}

export const variantFor = (game: Game, mode: string): Variant => game.scoring.variant(variantKey(mode));

/** "10 × 14, 4 shapes", or "Own board, position 1x9k". */
export function modeTitle(game: Game, mode: string): string {
  const { name, detail } = variantFor(game, mode);
  return [name, detail, isOwnPosition(mode) && `position ${mode.slice(-4)}`].filter(Boolean).join(', ');
}

/** The plays that count, oldest finish first. Copies of one play share a root, and only their first finish counts. */
export function countedPlays(plays: readonly Finished[]): Finished[] {
  const finished = plays.filter(({ occasion }) => occasion.kind !== 'practice');
  finished.sort((a, b) => a.finish.at - b.finish.at || (a.root < b.root ? -1 : 1));
  const seen = new Set<string>();
  return finished.filter(({ root }) => !seen.has(root) && seen.add(root));
}

export const isRanked = ({ ranks }: Variant, { outcome }: PlayResult): boolean =>
  ranks === 'all' ? outcome !== 'playing' : ranks === 'wins' && outcome === 'won';

/** Compares decimal text without parsing it: leaderboards sort thousands. */
function compareScores(a: string, b: string): number {
  const [aNegative, bNegative] = [a.startsWith('-'), b.startsWith('-')];
  if (aNegative !== bNegative) return aNegative ? -1 : 1;
  const magnitude = a.length - b.length || (a < b ? -1 : Number(a > b));
  return aNegative ? -magnitude : magnitude;
}

/** Below 0 when `a` is the better result. Where only wins are ranked, two losses are level. */
export function compareResults(variant: Variant, a: PlayResult, b: PlayResult): number {
  if (variant.ranks === 'wins' && (a.outcome !== 'won' || b.outcome !== 'won')) {
    return Number(b.outcome === 'won') - Number(a.outcome === 'won');
  }
  return variant.better === 'higher' ? compareScores(b.score, a.score) : compareScores(a.score, b.score);
}

/** Best first. Among equal scores, an unhelped play leads, then the quicker, then the earlier. */
export const leaderboard = (variant: Variant, plays: readonly Finished[]): Finished[] =>
  plays
    .filter(({ finish }) => isRanked(variant, finish))
    .sort(
      ({ finish: a }, { finish: b }) =>
        compareResults(variant, a, b) || Number(a.helped) - Number(b.helped) || a.time - b.time || a.at - b.at,
    );

export interface Placing {
  readonly place: number;
  readonly of: number;
  /** It beats every earlier result of this player's, and there was one to beat. */
  readonly personalBest: boolean;
}

export function placingOf(variant: Variant, plays: readonly Finished[], root: string): Placing | undefined {
  const board = leaderboard(variant, plays);
  const index = board.findIndex((play) => play.root === root);
  if (index < 0) return undefined;
  const { player, finish } = board[index];
  const rival = board.find((play) => play.player === player && play.root !== root);
  const personalBest = rival !== undefined && compareResults(variant, finish, rival.finish) < 0;
  return { place: index + 1, of: board.length, personalBest };
}

/** A result in words; one that has no rankable score says so instead. */
export const formatResult = (variant: Variant, standing: PlayResult): string =>
  variant.ranks === 'wins' && standing.outcome === 'over' ? 'Not completed' : variant.format(BigInt(standing.score));
