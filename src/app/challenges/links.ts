import { LONGEST_CODE } from '../../core/exchange/link-code';
import { formatShare, type SharePayload } from '../../core/exchange/link';
import type { SavedPlay } from '../../core/records/saved-play';
import { isOwnPosition, wasHelped } from '../../core/records/summary';
import { formatRoute } from '../../ui/navigation/route';

/** What chat apps carry in one message. */
const LONGEST_LINK = 4000;
/** What one phone's camera reads from another's screen. */
const LONGEST_IN_QR = 900;

export interface Links {
  /** For a file. Missing for a play too long even for that. */
  readonly whole: string | undefined;
  readonly link: string;
  /** Missing where even the deal alone is too long. */
  readonly qr: string | undefined;
}

/** A play's link in each form. One that cannot hold the moves holds the deal and an unverified result. */
export function linksOf({ game, play, summary }: SavedPlay, name: string): Links {
  const { occasion, finish } = summary;
  const isAnswer = occasion.kind === 'challenge' && finish && occasion.rival.outcome !== 'playing';
  const payload: SharePayload = {
    game: summary.game,
    edition: summary.edition,
    player: summary.player,
    name,
    play: summary.root,
    helped: wasHelped(summary),
    isOwn: isOwnPosition(summary.mode),
    line: play.line,
    answers: isAnswer ? { play: occasion.rival.play, standing: occasion.rival } : undefined,
  };
  const address = (code: string): string =>
    `${location.origin}${location.pathname}${formatRoute({ screen: 'shared', code })}`;
  const [whole, brief] = [payload, { ...payload, claim: summary }].map((form) => address(formatShare(game, form)));
  const within = (limit: number): string | undefined => [whole, brief].find((link) => link.length <= limit);
  return {
    whole: whole.length <= LONGEST_CODE ? whole : undefined,
    link: within(LONGEST_LINK) ?? brief,
    qr: within(LONGEST_IN_QR),
  };
}
