import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { posterAt } from '../../../../app/progress/posters';
import * as t from '../../../../locales/sheets';
import { askToPersistOnce } from '../../../../platform/device/persistence';
import { formatResult, hasNoScore } from '../../../../text/results';
import { type Action, ActionList, Button } from '../../../components/Action';
import { Stars } from '../../../components/figures/Stars';
import { PosterSheet } from '../../passport/PosterSheet';
import type { PlayContext } from '../context';
import type { ShownEnding } from '../use-ending';
import { nextSteps } from './next-steps';
import { PlacingLine } from './Placing';
import './result.css';
import { SoundOffer } from './SoundOffer';
import { cuesOfResult, STAMP, useCues } from './sounds';
import { TrainNews } from './TrainNews';
import { useUnveiling } from './use-unveiling';

interface Props extends PlayContext {
  readonly ending: ShownEnding;
  readonly undo: Action | undefined;
}

export function ResultCard({ ending, undo, ...context }: Props): VNode {
  const { services, live, saved, kind } = context;
  const { game, state } = live.controller;
  const { arrival, isFresh, note } = ending;
  const summary = live.summary.value;
  const { variant } = saved;
  const { title, text } = game.display.ending(state);
  const par = live.par.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('dialog')) card.current?.focus({ preventScroll: true });
    askToPersistOnce();
  }, []);
  const [next, ...others] = nextSteps(context, ending, undo);
  const stars = saved.presentFinish?.stars ?? 0;
  const isWon = summary.outcome === 'won';
  // Where a play can only run out, its end is no loss.
  const isSuccess = isWon || variant.hasNoWin === true;
  useCues(isFresh, [...cuesOfResult(isSuccess, stars), ...(ending.isStamped ? STAMP : [])]);
  const poster = arrival && posterAt(arrival.station);
  const unveil = useUnveiling(poster !== undefined && isFresh && arrival?.starsBefore === 0);
  const showsPoster = poster && services.navigation.sheet.value === 'poster';
  return (
    <>
      {isWon && <SoundOffer />}
      <section
        ref={card}
        class={isWon && !arrival ? 'result won' : 'result'}
        aria-label={t.result()}
        tabIndex={-1}
        data-no-play
        data-under-thumbs={game.controls.pads !== undefined || game.flow.pauses?.(state) || undefined}
      >
        {stars > 0 && <Stars count={stars} label={t.stars({ stars })} />}
        <div class="headline">
          <h2>{title}</h2>
          {!hasNoScore(variant, summary) && (
            <p class="score">
              <small>{variant.measure}</small> <strong>{formatResult(variant, summary)}</strong>{' '}
              {par && <small>{t.againstPar(par)}</small>}
            </p>
          )}
        </div>
        <p class="ending">{arrival ? note : text}</p>
        {arrival && <TrainNews {...context} gained={Math.max(0, stars - arrival.starsBefore)} />}
        {!kind.isExercise && <PlacingLine summary={summary} variant={variant} note={note} isFresh={isFresh} />}
        <ActionList class="result-actions" actions={others} />
        {!showsPoster && <Button {...next} act={unveil ?? next.act} primary />}
      </section>
      {showsPoster && <PosterSheet poster={poster} onward={next} />}
    </>
  );
}
