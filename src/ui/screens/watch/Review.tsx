import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { ReviewSession } from '../../../app/live/review';
import { takeOver, type Watched } from '../../../app/plays/watch';
import { gamePrefs } from '../../../app/preferences';
import { historyOf } from '../../../core/engine/play';
import type { SavedPlay } from '../../../core/records/saved-play';
import { coachProgress } from '../../../locales/app';
import { bothMoves, learn } from '../../../locales/kinds';
import * as t from '../../../locales/watch';
import type { WordedReview } from '../../../text/coach';
import { ActionList, Button } from '../../components/Action';
import { Chart } from '../../components/figures/Chart';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { BoardScreen, StatusLine } from '../../components/stage/BoardScreen';
import { useBoard } from '../../components/stage/use-board';
import { useInput } from '../../components/stage/use-input';
import { type LoadContext, useLoad } from '../../hooks';
import { showPlay } from '../../navigation/show-play';
import { reportTo, useServices } from '../../services';
import { Pads } from '../play/Pads';
import './watch.css';

/** How near a costly moment a finger must come to land on it, as a part of the graph's width. */
const SNAP = 0.025;

/** A slider lies unseen over the graph, so a finger, a keyboard and a screen reader all scrub it. */
function Graph({ review, findings }: { review: ReviewSession; findings: WordedReview }): VNode {
  const { values, measure, mistakes, exact } = findings;
  const moments = mistakes.map((mistake) => mistake.turn);
  const turn = review.turn.value;
  const scrub = (to: number): void => {
    const reach = Math.abs(to - turn) > 1 ? SNAP * values.length : 0;
    review.seek(moments.find((moment) => Math.abs(moment - to) <= reach) ?? to);
  };
  return (
    <div class="graph">
      <small>{t.measure({ measure, isExact: exact })}</small>
      <Chart
        label={t.graph({ measure, values: values.map(Math.round).join(', ') })}
        values={values}
        dots={moments}
        chosen={turn}
      />
      <input
        type="range"
        aria-label={t.turn()}
        min={0}
        max={review.lastTurn}
        value={turn}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function Panel({ review, failure }: { review: ReviewSession; failure: string | undefined }): VNode {
  const { mistake } = review;
  const findings = review.findings.value;
  const progress = review.progress.value;
  const moment = {
    number: mistake && findings ? findings.mistakes.indexOf(mistake) + 1 : 0,
    count: findings?.mistakes.length ?? 0,
  };
  return (
    <div class="panel card review" data-no-play tabIndex={0} role="group" aria-label={t.review()}>
      <p aria-live="polite">
        {mistake && <span class="unseen">{t.moment(moment)} </span>}
        {mistake ? <strong>{mistake.text}</strong> : (findings?.summary ?? (failure ? '' : t.reviewing()))}
        {mistake && (
          <span class="unseen"> {bothMoves({ yours: mistake.detail ?? '', better: mistake.better.detail ?? '' })}</span>
        )}
      </p>
      {findings && <Graph review={review} findings={findings} />}
      {!findings && !failure && <progress value={progress > 0 ? progress : undefined} aria-label={coachProgress()} />}
      <Problem cause={failure} />
      <ActionList
        class="lines"
        actions={[
          mistake && { label: t.playOutMine(), act: () => void review.playOutMine() },
          mistake && { label: t.playOutBetter(), act: () => void review.playOutBetter() },
        ]}
      />
    </div>
  );
}

const load = ({ signal }: LoadContext, review: ReviewSession): Promise<void> => review.start(signal);

interface Props {
  readonly loaded: LoadedGame;
  readonly saved: SavedPlay;
  readonly watched: Watched;
  readonly back: () => void;
}

export function Review({ loaded, saved, watched, back }: Props): VNode {
  const services = useServices();
  const [review] = useState(() => new ReviewSession(services, saved, reportTo(services)));
  const { failure, busy } = useLoad(load, review);
  const { controller, mistake, lastTurn } = review;
  const turn = review.turn.value;
  const mode = review.mode.value;
  const board = useBoard(loaded, controller, { isReadOnly: true });
  const surface = useInput(board, controller);
  const moments = review.findings.value?.mistakes.map((each) => each.turn) ?? [];
  const previous = moments.findLast((other) => other < turn);
  const next = moments.find((other) => other > turn) ?? lastTurn;
  const reveal = (): void => {
    review.seek(turn);
    if (mistake) controller.say(mistake.better.text, mistake.better.detail);
  };
  const playOn = (): void => void showPlay(services, takeOver(services, watched, historyOf(controller.data)));
  const { narration, phase } = controller.status.value;
  const last = review.numberOf(lastTurn);
  const prefs = gamePrefs(loaded.id, loaded.game, services.players.active.settings);
  const pads =
    mode === 'trying' || mode === 'judging' ? loaded.game.controls.pads?.(controller.state, prefs) : undefined;
  const hasPads = pads !== undefined && pads.length > 0;
  const openStop = (number: number): void => services.navigation.visit({ screen: 'stop', game: loaded.id, number });
  const lesson = mode === 'looking' && !narration ? mistake?.lesson : undefined;
  return (
    <BoardScreen
      board={board}
      surface={surface}
      readouts={[]}
      parts={{ pads: hasPads, review: !hasPads }}
      busy={busy}
      header={<Header title={t.reviewOf({ game: loaded.name })} back={back} />}
    >
      <StatusLine
        narration={narration}
        standing={t.reviewStatus({ mode, turn: Math.min(review.numberOf(turn) + 1, last), last })}
      >
        {lesson && <Button look="chip" label={learn({ number: lesson })} act={() => openStop(lesson)} />}
        {mode === 'mended' && phase !== 'ended' && <Button look="chip" label={t.playOn()} act={playOn} />}
      </StatusLine>
      {hasPads ? <Pads pads={pads} /> : <Panel review={review} failure={failure} />}
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          {
            label: t.previous(),
            icon: ICONS.back,
            disabled: previous === undefined,
            act: () => review.seek(previous ?? 0),
          },
          { label: t.tryAgain(), icon: ICONS.restart, disabled: !mistake, act: () => review.seek(turn, 'trying') },
          { label: t.showAnswer(), icon: ICONS.hint, disabled: !mistake, act: reveal },
          turn < lastTurn
            ? { label: t.next(), icon: ICONS.forward, primary: true, act: () => review.seek(next) }
            : { label: t.done(), icon: ICONS.check, primary: true, act: back },
        ]}
      />
    </BoardScreen>
  );
}
