import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ending } from '../../../../app/kinds/kind';
import * as t from '../../../../locales/sheets';
import { askToPersistOnce } from '../../../../platform/device/persistence';
import { formatResult, hasNoScore } from '../../../../text/results';
import { ActionList, Button } from '../../../components/Action';
import { Stars } from '../../../components/figures/Stars';
import { posterAddress } from '../../../posters';
import type { PlayContext } from '../context';
import { nextSteps } from './next-steps';
import { PlacingLine } from './Placing';
import './result.css';
import { SoundOffer } from './SoundOffer';
import { cuesOfResult, STAMP, useCues } from './sounds';

export function ResultCard({ ending, ...context }: PlayContext & { ending: Ending }): VNode {
  const { live, saved, kind } = context;
  const { game, state } = live.controller;
  const summary = live.summary.value;
  const { variant } = saved;
  const { title, text } = game.display.ending(state);
  const par = live.par.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // The focus moves to the card, unless it is in the bar or a sheet.
    if (!document.activeElement?.closest('.bar, dialog')) card.current?.focus();
    askToPersistOnce();
  }, []);
  const [next, ...others] = nextSteps(context, ending);
  const stars = saved.presentFinish?.stars ?? 0;
  const isWon = summary.outcome === 'won';
  // A play that is opened already finished has no narration.
  const isFresh = live.controller.status.value.narration !== undefined;
  // Where a play can only run out, its end is no loss.
  const isSuccess = isWon || variant.hasNoWin === true;
  useCues(isFresh, [...cuesOfResult(isSuccess, stars), ...(ending.isStamped ? STAMP : [])]);
  // A poster fills a small screen, so the offer waits for the next win.
  const hasRoomForOffer = isWon && !ending.poster;
  return (
    <>
      {hasRoomForOffer && <SoundOffer />}
      <section
        ref={card}
        class={`result ${summary.outcome}`}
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
        <p class="ending">{text}</p>
        {kind.isExercise ? (
          ending.note && <p class="placing">{ending.note}</p>
        ) : (
          <PlacingLine summary={summary} variant={variant} note={ending.note} isFresh={isFresh} />
        )}
        {ending.poster && (
          <p class="poster-won">
            <img src={posterAddress(ending.poster)} alt="" />
            {t.posterWon()}
          </p>
        )}
        <ActionList class="result-actions" actions={others} />
        <Button {...next} primary />
      </section>
    </>
  );
}
