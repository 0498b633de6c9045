import type { ReviewSession } from '../../../app/live/review';
import { close } from '../../../locales/app';
import * as t from '../../../locales/watch';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/icons';

interface Choices {
  readonly isWhole: boolean;
  readonly setWhole: (isWhole: boolean) => void;
  readonly leave: () => void;
}

/** Each moment asks for a try before it offers to go on. */
function actionsFor(review: ReviewSession, { isWhole, setWhole, leave }: Choices): Action[] {
  const { mistake, controller, lastTurn } = review;
  const turn = review.turn.value;
  const mode = review.mode.value;
  const moments = review.findings.value?.mistakes.map((each) => each.turn);
  const previous = moments?.findLast((other) => other < turn);
  const next = moments?.find((other) => other > turn);
  const done = { label: t.done(), icon: ICONS.check, act: leave };
  if (!moments) return [done];
  if (isWhole) {
    const closeWhole = (): void => {
      setWhole(false);
      if (!mistake) review.seek(next ?? previous ?? lastTurn, 'asking');
      else if (mode === 'mine' || mode === 'better') review.seek(turn);
    };
    return [
      { label: t.previous(), icon: ICONS.back, disabled: turn === 0, act: () => review.seek(previous ?? 0) },
      { label: t.next(), icon: ICONS.forward, disabled: turn === lastTurn, act: () => review.seek(next ?? lastTurn) },
      { label: close(), icon: ICONS.close, primary: true, act: closeWhole },
    ];
  }
  const whole = { label: t.wholeGame(), icon: ICONS.review, act: () => setWhole(true) };
  const onward =
    next === undefined ? done : { label: t.next(), icon: ICONS.forward, act: () => review.seek(next, 'asking') };
  if (!mistake) return [whole, { ...onward, primary: true }];
  const reveal = (): void => {
    review.seek(turn, 'answered');
    controller.say(mistake.better.text, mistake.better.detail);
  };
  const answer = { label: t.showAnswer(), icon: ICONS.hint, act: reveal };
  const retry = { label: t.tryAgain(), icon: ICONS.restart, act: () => review.seek(turn, 'trying') };
  if (mode === 'asking') return [whole, answer, { ...retry, label: t.findBetter(), icon: ICONS.play, primary: true }];
  if (mode === 'trying' || mode === 'judging') return [whole, answer, onward];
  return [whole, mode === 'mended' ? answer : retry, { ...onward, primary: true }];
}

/** A review's bar. Its buttons change at each tap, so a second tap must land on nothing. */
export const reviewActions = (review: ReviewSession, choices: Choices): Action[] =>
  actionsFor(review, choices).map((action) => ({ ...action, once: true }));
