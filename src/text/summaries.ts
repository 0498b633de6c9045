// How lists and cards sum up a play.

import type { Game, Variant } from '../core/contract/game';
import type { SavedPlay } from '../core/records/saved-play';
import { isOwnPosition, type PlayResult, type Side } from '../core/records/summary';
import { variantFor } from '../core/results/ranking';
import * as t from '../locales/results';
import { formatCount, formatDecimal, formatNotes } from './format';
import { formatResult, formatScoreOf } from './results';

/** "10 × 14, 4 shapes", or "Own board, position 1x9k". */
export function formatMode(game: Game, mode: string): string {
  const { name, detail } = variantFor(game, mode);
  const title = detail ? t.modeWithDetail({ name, detail }) : name;
  return isOwnPosition(mode) ? t.ownMode({ title, code: mode.slice(-4) }) : title;
}

/** "Pegs left: 2". */
export const formatMeasured = (variant: Variant, result: PlayResult): string =>
  t.measured({ measure: variant.measure, result: formatResult(variant, result) });

/** Empty for an unaided play. A link from the first release does not say which help it had. */
export const formatHelp = ({ helped, hinted }: Pick<Side, 'helped' | 'hinted'>): string =>
  helped ? t.help({ hinted: hinted ?? 'unknown' }) : '';

/** Exact however large; a small count such as pegs left keeps its decimals. */
export function formatAverage(variant: Variant, scores: readonly bigint[]): string {
  const total = scores.reduce((a, b) => a + b, 0n);
  const count = BigInt(scores.length);
  const rounded = (2n * total + (total < 0n ? -count : count)) / (2n * count);
  const isPlainCount = rounded > -1000n && rounded < 1000n && formatScoreOf(variant, rounded) === formatCount(rounded);
  return isPlainCount ? formatDecimal(Number(total) / scores.length) : formatScoreOf(variant, rounded);
}

/** "English · 26 left". */
export const formatProgress = ({ game, variant, play }: SavedPlay, title = variant.name): string =>
  formatNotes(title, game.display.progress(play.snapshot.state));
