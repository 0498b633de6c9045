import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isStop } from '../../../../core/records/kinds';
import { isSameResult } from '../../../../core/records/summary';
import { variantFor } from '../../../../core/results/ranking';
import { starsFor } from '../../../../core/results/stars';
import * as t from '../../../../locales/sheets';
import { askToPersistOnce } from '../../../../platform/device/persistence';
import { formatResult, hasNoScore } from '../../../../text/results';
import { ActionList, Button } from '../../../components/Action';
import { Stars } from '../../../components/figures/Stars';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../commands';
import { nextOnTicket, nextSteps } from './next-steps';
import { PlacingLine } from './Placing';
import { StopResult } from './StopResult';
import './result.css';

export function ResultCard(context: PlayContext): VNode {
  const { live, parts } = context;
  const { game, state } = live.controller;
  const summary = live.summary.value;
  const variant = variantFor(game, summary.mode);
  const { title, text } = game.display.ending(state);
  const par = live.par.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // Someone on the board follows the game to its result; someone on Undo stays there.
    if (!document.activeElement?.closest('.bar, dialog')) card.current?.focus();
    askToPersistOnce();
  }, []);
  const { value: nextPuzzle, busy } = useLoad(nextOnTicket, context.intro.summary);
  const [next, ...others] = nextSteps(context, nextPuzzle);
  // Of this ending, which need not be the try's best. A review since is a hint, but not one that it had.
  const { finish } = summary;
  const hinted = finish && isSameResult(finish, summary) ? finish.hinted : summary.hints > 0;
  const stars = starsFor(variant, summary.occasion, { ...summary, hinted });
  return (
    <section
      ref={card}
      class={`result ${summary.outcome}`}
      aria-label={t.result()}
      aria-busy={busy}
      tabIndex={-1}
      data-no-play
      data-under-thumbs={game.controls.pads !== undefined || game.flow.pauses?.(state) || undefined}
    >
      {stars !== undefined && stars > 0 && <Stars count={stars} label={t.stars({ stars })} />}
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
      {parts?.journey && isStop(summary) ? (
        <StopResult summary={summary} journey={parts.journey} state={state} stars={stars ?? 0} hinted={hinted} />
      ) : (
        <PlacingLine summary={summary} variant={variant} />
      )}
      <ActionList class="result-actions" actions={others} />
      <Button {...next} primary />
    </section>
  );
}
