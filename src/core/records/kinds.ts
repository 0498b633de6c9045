import type { Summary } from './summary';

interface KindRules {
  /** Whether its finish enters statistics, leaderboards and tallies. */
  readonly counts: boolean;
  /** Whether it is the game in progress at `#/GAME`. Any other kind resumes at `#/play/ID`. */
  readonly isCurrent: boolean;
  readonly undoesFinish: boolean;
  /** What Restart makes of it once a move has been made. */
  readonly restartsAs: 'ordinary' | 'practice';
}

/** All that differs between kinds of play. A new kind does not compile until it has a row. */
const PLAY_KINDS: Readonly<Record<Summary['occasion']['kind'], KindRules>> = {
  ordinary: { counts: true, isCurrent: true, undoesFinish: true, restartsAs: 'ordinary' },
  practice: { counts: false, isCurrent: false, undoesFinish: true, restartsAs: 'practice' },
  daily: { counts: true, isCurrent: false, undoesFinish: true, restartsAs: 'practice' },
  challenge: { counts: true, isCurrent: false, undoesFinish: false, restartsAs: 'practice' },
};

export const kindOf = ({ occasion }: { readonly occasion: Pick<Summary['occasion'], 'kind'> }): KindRules =>
  PLAY_KINDS[occasion.kind];

export type DailyPlay = Summary & { readonly occasion: { readonly kind: 'daily' } };

export const isDaily = (play: Summary): play is DailyPlay => play.occasion.kind === 'daily';
