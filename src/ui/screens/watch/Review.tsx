import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { CoachClient } from '../../../app/live/coach-client';
import { retryController } from '../../../app/live/retry';
import { historyOf } from '../../../core/engine/play';
import { statesOf } from '../../../core/engine/replay';
import type { SavedPlay } from '../../../core/records/saved-play';
import { coachProgress } from '../../../locales/app';
import * as t from '../../../locales/watch';
import type { WordedMistake, WordedReview } from '../../../text/coach';
import { formatCount } from '../../../text/format';
import { ActionList } from '../../components/Action';
import { Chart } from '../../components/figures/Chart';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { Problem } from '../../components/Page';
import { Stage, StatusLine } from '../../components/stage/Stage';
import { useBoard, useInput } from '../../components/stage/use-board';
import { type LoadContext, useLoad } from '../../hooks';
import { reportTo, useServices } from '../../services';
import './watch.css';

function Graph({ findings, chosen }: { findings: WordedReview; chosen: WordedMistake | undefined }): VNode {
  const { values, measure, mistakes, exact } = findings;
  const [high, low] = [Math.max(...values), Math.min(...values)].map((value) => formatCount(Math.round(value)));
  const label = t.graph({ measure, values: values.map(Math.round).join(', ') });
  return (
    <>
      <small>{t.measure({ measure, isExact: exact })}</small>
      <Chart
        label={label}
        values={values}
        marks={mistakes.map(({ turn }) => turn)}
        chosen={chosen?.turn}
        ends={[high, low]}
      />
    </>
  );
}

function load(
  { worker, signal }: LoadContext,
  saved: SavedPlay,
  onProgress: (fraction: number) => void,
): Promise<WordedReview> {
  const history = historyOf(saved.play);
  const [states, moves] = [statesOf(saved.game.rules, history), history.log.map(({ move }) => move)];
  return new CoachClient(worker, saved.summary.game).ask('review', [states, moves], { signal, onProgress });
}

export function Review({ loaded, saved, back }: { loaded: LoadedGame; saved: SavedPlay; back: () => void }): VNode {
  const services = useServices();
  const [progress, setProgress] = useState(0);
  const [index, setIndex] = useState(-1);
  const { value: findings, failure } = useLoad(load, saved, setProgress);
  const mistakes = findings?.mistakes ?? [];
  const mistake: WordedMistake | undefined = mistakes[index];
  const controller = useMemo(
    () => retryController(services, saved, mistake, reportTo(services)),
    [services, saved, mistake],
  );
  const board = useBoard(loaded, controller.scene, { isReadOnly: true });
  const surface = useInput(board, controller);
  const reveal = (): void => {
    if (!mistake) return;
    controller.rewind('', mistake.turn);
    controller.showHint(mistake.better);
  };
  const heading = mistake
    ? t.moment({ number: index + 1, count: mistakes.length, text: mistake.text })
    : findings?.summary;
  return (
    <Stage
      host={board.host}
      surface={surface}
      readouts={[]}
      busy={!findings && !failure}
      header={<Header title={t.reviewOf({ game: loaded.name })} back={back} />}
    >
      <StatusLine narration={controller.status.value.narration} standing={mistake ? t.findBetter() : undefined} />
      <div class="panel card review" data-no-play tabIndex={0} role="group" aria-label={t.review()}>
        <p aria-live="polite">{heading ?? (failure ? '' : t.reviewing())}</p>
        {findings ? (
          <Graph findings={findings} chosen={mistake} />
        ) : (
          !failure && <progress value={progress > 0 ? progress : undefined} aria-label={coachProgress()} />
        )}
        <Problem cause={failure} />
      </div>
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          { label: t.previous(), icon: ICONS.back, disabled: index < 0, act: () => setIndex(index - 1) },
          { label: t.showAnswer(), icon: ICONS.hint, disabled: !mistake, act: reveal },
          index < mistakes.length - 1
            ? {
                label: index < 0 ? t.tryAgain() : t.next(),
                icon: ICONS.forward,
                primary: true,
                act: () => setIndex(index + 1),
              }
            : { label: t.done(), icon: ICONS.check, primary: true, act: back },
        ]}
      />
    </Stage>
  );
}
