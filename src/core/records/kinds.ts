import type { Summary } from './summary';

interface KindRules {
  /** Whether its finish enters statistics, leaderboards and tallies. */
  readonly counts: boolean;
  /** Whether it is the game in progress at `#/GAME`. Any other kind resumes at `#/play/ID`. */
  readonly isCurrent: boolean;
  readonly undoesFinish: boolean;
  /** What Restart makes of it once a move has been made. */
  readonly restartsAs: 'same' | 'practice';
  /** Whether it is there to be learned: each try stands alone, and a better finish replaces a worse. */
  readonly isLearned: boolean;
}

/** All that differs between kinds of play. A new kind does not compile until it has a row. */
const PLAY_KINDS: Readonly<Record<Summary['occasion']['kind'], KindRules>> = {
  ordinary: { counts: true, isCurrent: true, undoesFinish: true, restartsAs: 'same', isLearned: false },
  practice: { counts: false, isCurrent: false, undoesFinish: true, restartsAs: 'practice', isLearned: false },
  daily: { counts: true, isCurrent: false, undoesFinish: true, restartsAs: 'practice', isLearned: false },
  challenge: { counts: true, isCurrent: false, undoesFinish: false, restartsAs: 'practice', isLearned: false },
  stop: { counts: false, isCurrent: false, undoesFinish: true, restartsAs: 'same', isLearned: true },
};

export const kindOf = ({ occasion }: { readonly occasion: Pick<Summary['occasion'], 'kind'> }): KindRules =>
  PLAY_KINDS[occasion.kind];

export type DailyPlay = Summary & { readonly occasion: { readonly kind: 'daily' } };

export const isDaily = (play: Summary): play is DailyPlay => play.occasion.kind === 'daily';

export type StopPlay = Summary & { readonly occasion: { readonly kind: 'stop' } };
export const isStop = (play: Summary): play is StopPlay => play.occasion.kind === 'stop';

export const isPractice = ({ occasion }: Summary): boolean => occasion.kind === 'practice';
