import { isBegun, type Summary } from './summary';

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
  /** Whether the coach ends it, and not the rules. Such plays are many and short, so no list shows them. */
  readonly isJudged: boolean;
}

const ORDINARY: KindRules = {
  counts: true,
  isCurrent: true,
  undoesFinish: true,
  restartsAs: 'same',
  isLearned: false,
  isJudged: false,
};

const ONE_TRY: KindRules = { ...ORDINARY, isCurrent: false, restartsAs: 'practice' };

/** All that differs between kinds of play. A new kind does not compile until it has a row. */
const PLAY_KINDS: Readonly<Record<Summary['occasion']['kind'], KindRules>> = {
  ordinary: ORDINARY,
  practice: { ...ONE_TRY, counts: false },
  daily: ONE_TRY,
  challenge: { ...ONE_TRY, undoesFinish: false },
  match: { ...ONE_TRY, undoesFinish: false },
  stop: { ...ORDINARY, counts: false, isCurrent: false, isLearned: true },
  puzzle: { ...ONE_TRY, counts: false, isJudged: true },
};

export const kindOf = ({ occasion }: { readonly occasion: Pick<Summary['occasion'], 'kind'> }): KindRules =>
  PLAY_KINDS[occasion.kind];

export type DailyPlay = Summary & { readonly occasion: { readonly kind: 'daily' } };

export const isDaily = (play: Summary): play is DailyPlay => play.occasion.kind === 'daily';

export type StopPlay = Summary & { readonly occasion: { readonly kind: 'stop' } };
export const isStop = (play: Summary): play is StopPlay => play.occasion.kind === 'stop';

export type MatchPlay = Summary & { readonly occasion: { readonly kind: 'match' } };
export const isMatch = (play: Summary): play is MatchPlay => play.occasion.kind === 'match';

export type PuzzlePlay = Summary & { readonly occasion: { readonly kind: 'puzzle' } };
export const isPuzzle = (play: Summary): play is PuzzlePlay => play.occasion.kind === 'puzzle';

/** Whether History and Home show it. */
export const isListed = (play: Summary): boolean => isBegun(play) && !kindOf(play).isJudged;

export const isPractice = ({ occasion }: Summary): boolean => occasion.kind === 'practice';
