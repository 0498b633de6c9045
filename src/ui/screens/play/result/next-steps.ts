import { stationOf } from '../../../../app/games';
import type { Ending } from '../../../../app/kinds/kind';
import type { Escort } from '../../../../app/live/escort';
import type { Offer } from '../../../../app/live/watcher';
import { isRemote } from '../../../../app/people/rivals';
import { challengeResultOf, sideOf } from '../../../../core/results/counting';
import * as t from '../../../../locales/sheets';
import { nameOfStation } from '../../../../text/stations';
import type { Action } from '../../../components/Action';
import { updateAction } from '../../../components/update-action';
import type { PlayContext } from '../context';
import { actionFor } from '../context';

/** With this many steps on the card, Undo stays under More. */
const CROWDED = 4;

function destinationOf(offer: Offer): string | undefined {
  if (!('replace' in offer) || offer.replace.screen !== 'stop') return undefined;
  return nameOfStation(stationOf(offer.replace.game, offer.replace.number));
}

/** On a ride there is the next puzzle, and another try at a stop, which comes first if it was lost. */
function onRide({ kind, live }: PlayContext, { offers }: Ending, { onward }: Escort): Ending {
  const again = offers.filter((offer) => kind.isExercise && 'start' in offer);
  const isWon = live.summary.value.outcome === 'won';
  return { offers: isWon ? [onward, ...again] : [...again, onward], canChallenge: false };
}

/** What may follow a finished play. The first is the one next step. */
export function nextSteps(context: PlayContext, ending: Ending, undo: Action | undefined): Action[] {
  const { services, live, saved, intro } = context;
  const { offers, canChallenge } = intro.escort ? onRide(context, ending, intro.escort) : ending;
  const { navigation, offline } = services;
  const summary = live.summary.value;
  const { rival } = summary.occasion;
  const isAwaited =
    rival && isRemote(services, rival.player) && challengeResultOf(summary, [rival, sideOf(summary, '')], 0);
  const canReview = saved.game.coaching.includes('review') && summary.cursor > 0 && summary.finish?.stars !== 3;
  const steps = [
    isAwaited && { label: t.sendBack(), act: () => navigation.openSheet('share') },
    ...offers.map((offer) => ({ ...actionFor(context, offer), aside: destinationOf(offer) })),
    canReview && { label: t.review(), act: () => navigation.go({ screen: 'review', id: summary.id }) },
    canChallenge && { label: t.challenge(), act: () => navigation.openSheet('challenge') },
    updateAction(offline),
  ].filter((step) => !!step);
  const offersUndo = summary.outcome !== 'won' && undo && !undo.disabled && steps.length < CROWDED;
  const more = { label: t.more(), act: () => navigation.openSheet('more') };
  return offersUndo ? [...steps, { label: undo.label, act: undo.act }, more] : [...steps, more];
}
