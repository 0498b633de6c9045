import type { LoadedGame } from '../../../app/games';
import type { Kind } from '../../../app/kinds/kind';
import type { LivePlay } from '../../../app/live/live-play';
import type { Offer } from '../../../app/live/watcher';
import { displacedBy } from '../../../app/plays/resume-play';
import type { PlayIntro } from '../../../app/plays/start-play';
import { worthReturningTo } from '../../../app/plays/start-play';
import type { SavedPlay } from '../../../core/records/saved-play';
import type { Action } from '../../components/Action';
import { showPlay } from '../../navigation/show-play';
import type { Services } from '../../services';

/** What the parts of the play screen share. */
export interface PlayContext {
  readonly services: Services;
  readonly loaded: LoadedGame;
  readonly intro: PlayIntro;
  readonly live: LivePlay;
  readonly saved: SavedPlay;
  readonly kind: Kind;
  /** Marks the screen as busy until this is done. */
  readonly wait: (work: Promise<void>) => void;
}

/** Shows another play in this one's place. Whichever unfinished play that displaces stays a tap away. */
export function switchTo({ services, live, intro, wait }: PlayContext, start: () => Promise<PlayIntro>): void {
  live.putDown();
  const left = live.summary.peek();
  const withSetAside = async (coming: PlayIntro): Promise<PlayIntro> => {
    // The last is for a second slip, which must not put the interrupted game out of reach.
    const ids = [
      worthReturningTo(left),
      await displacedBy(services, coming.summary),
      left.length === 0 ? intro.setAside : undefined,
    ];
    const next = { ...coming, setAside: ids.find((id) => id !== undefined && id !== coming.summary.id) };
    return intro.escort?.follow(next) ?? next;
  };
  wait(showPlay(services, start().then(withSetAside)));
}

function accept(context: PlayContext, offer: Offer): void {
  const { navigation } = context.services;
  offer.before?.();
  if ('go' in offer) navigation.visit(offer.go);
  else if ('replace' in offer) navigation.replace(offer.replace);
  else if ('up' in offer) navigation.up(offer.up);
  else if ('start' in offer) switchTo(context, offer.start);
  else offer.run();
}

export const actionFor = (context: PlayContext, offer: Offer): Action => ({
  label: offer.label,
  act: () => accept(context, offer),
});
