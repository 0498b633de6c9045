import type { Game } from '../contract/game';
import type { Setup, Status } from '../contract/rules';
import { hashText } from '../random';
import type { ChallengeResult, Finish, Occasion, Side, Summary } from './summary-schema';

export type { ChallengeResult, Finish, Occasion, Side, Summary };

export const RECORD_FORMAT = 3;

export type PlayResult = Pick<Summary, 'outcome' | 'score' | 'moves'>;

export const resultOf = ({ outcome, score, moves }: Status): PlayResult => ({ outcome, score: String(score), moves });

export const isSameResult = (a: PlayResult, b: PlayResult): boolean =>
  a.outcome === b.outcome && a.score === b.score && a.moves === b.moves;

/** A mode is a game's variant key. A player's own position adds `@` and its hash, to rank only with itself. */
export function modeFor(game: Game, state: unknown, ownSetup?: Setup): string {
  const variant = game.scoring.variantOf(state);
  return ownSetup === undefined ? variant : `${variant}@${hashText(ownSetup).toString(36)}`;
}

export const variantKey = (mode: string): string => mode.split('@')[0];

export const isOwnPosition = (mode: string): boolean => mode.includes('@');

/** Whether a player has put anything into a play that they would miss. */
export const isBegun = ({ length, finish, mode }: Summary): boolean => length > 0 || !!finish || isOwnPosition(mode);

export const isUnderWay = ({ outcome, length, clock }: Summary): boolean => outcome === 'playing' && length + clock > 0;

/** Orders plays by when they finished, with unfinished ones last. */
export const byFinish = (a: Summary, b: Summary): number =>
  (a.finish?.at ?? Number.MAX_SAFE_INTEGER) - (b.finish?.at ?? Number.MAX_SAFE_INTEGER);

export const makerOf = ({ maker, player }: Summary): string => maker ?? player;

/** A play under another player's id. It remembers its maker, so it can go back if the two turn out to be two. */
export function givenTo(summary: Summary, player: string, maker = makerOf(summary)): Summary {
  const { maker: _before, ...rest } = summary;
  return { ...rest, player, ...(maker !== player && { maker }) };
}
