// The one rule for what counts, as `docs/playing/README.md` states it.
// A play gets its `retry` and earlier help when `openToPlay` opens it.
import type { KindName } from '../records/kind-rules';
import type { ChallengeResult, Finish, Occasion, Side, Summary } from '../records/summary';

/** What statistics need of a finished play. */
export interface Finished extends Pick<Summary, 'id' | 'root' | 'player' | 'mode' | 'deal' | 'retry'> {
  readonly occasion: Pick<Occasion, 'kind'> & {
    readonly stop?: string;
    readonly number?: number;
    /** Of a stop that was made on the device. */
    readonly idea?: number;
    /** In that stop's line. */
    readonly turns?: number;
    readonly rating?: number;
    readonly source?: string;
    readonly run?: string;
    readonly date?: string;
    readonly zone?: number;
    readonly target?: string;
  };
  readonly finish: Finish;
}

/** Only these enter statistics, leaderboards and tallies. Links say whether a result counts, so the list is a stored format. */
const COUNTED_KINDS: readonly KindName[] = ['ordinary', 'daily', 'challenge', 'match'];

export const counts = ({ occasion }: Pick<Finished, 'occasion'>): boolean => COUNTED_KINDS.includes(occasion.kind);

export function firstOfEach(plays: readonly Finished[], keyOf: (play: Finished) => string): Finished[] {
  const seen = new Set<string>();
  return plays.filter((play) => !seen.has(keyOf(play)) && seen.add(keyOf(play)));
}

/** The plays in players' own records, oldest finish first. Copies of one play share a root, and count once. */
export function countedPlays(plays: readonly Finished[]): Finished[] {
  const counted = plays.filter(counts);
  counted.sort((a, b) => a.finish.at - b.finish.at || (a.root < b.root ? -1 : 1));
  return firstOfEach(counted, ({ root }) => root);
}

export const isFirstTry = (play: Pick<Finished, 'occasion' | 'retry'>): boolean => counts(play) && !play.retry;

/** Of the counted plays, those that count against others. A player who had two phones may have had two first tries. */
export const firstTries = (plays: readonly Finished[]): Finished[] =>
  firstOfEach(plays.filter(isFirstTry), ({ player, deal, root }) => (deal ? `${player} ${deal}` : root));

/** What an unfinished play takes over from its player's other plays of the same start: help, and being a later try. */
export function helpAndRetryFrom(play: Summary, others: readonly Summary[]): Partial<Summary> {
  if (play.finish) return {};
  const most = (help: 'undos' | 'hints'): number =>
    others.reduce((top, other) => Math.max(top, other[help]), play[help]);
  const isRetry = play.deal && play.length === 0 && others.some(({ root, length }) => root !== play.root && length > 0);
  return { undos: most('undos'), hints: most('hints'), ...(isRetry && { retry: true }) };
}

/** The help that a result is marked with: what had been used by the first finish, or else so far. */
export const helpOf = ({ finish, undos, hints }: Summary): Pick<Finish, 'helped' | 'hinted'> =>
  finish ? { helped: finish.helped, hinted: finish.hinted } : { helped: undos + hints > 0, hinted: hints > 0 };

/** A play as others see it: its first finish, which nothing done later can change. */
export function sideOf(summary: Summary, name: string): Side {
  const { outcome, score, moves } = summary.finish ?? summary;
  const flags = { ...helpOf(summary), practice: !isFirstTry(summary), verified: true };
  return { player: summary.player, name, play: summary.root, outcome, score, moves, ...flags };
}

/** Undefined unless both sides are finished first tries. The id is the same on both phones. */
export function challengeResultOf(
  { game, mode, deal }: Summary,
  sides: [Side, Side],
  at: number,
): ChallengeResult | undefined {
  if (sides.some(({ outcome, practice }) => outcome === 'playing' || practice)) return undefined;
  return { id: `${sides[0].play} ${sides[1].player}`, game, mode, deal, at, sides };
}

/** A stored result changes only when the moves arrive for a side that was unverified. */
export function mergeChallengeResults(stored: ChallengeResult | undefined, arrived: ChallengeResult): ChallengeResult {
  if (!stored) return arrived;
  const [first, second] = stored.sides.map((side, index) => {
    const other = arrived.sides[index];
    return !side.verified && other.verified && other.play === side.play ? other : side;
  });
  return first === stored.sides[0] && second === stored.sides[1] ? stored : { ...stored, sides: [first, second] };
}
