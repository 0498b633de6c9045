import { askCoach } from '../../../app/live/ask-coach';
import { describeError } from '../../../app/games';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { WordedMistake as Mistake, WordedReview as Findings } from '../../../text/coach';
import type { SavedPlay } from '../../../core/records/saved-play';
import { Play } from '../../../core/engine/play';
import { formatCount } from '../../../text/format';
import { ActionList } from '../../components/Action';
import { Chart } from '../../components/figures/Chart';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { Problem } from '../../components/Page';
import { statesOf } from '../../../app/live/coach-client';
import { Stage, StatusLine } from '../../components/stage/Stage';
import { PlayController } from '../../../app/live/play-controller';
import { useBoard } from '../../components/stage/use-board';
import { feel } from '../../../app/live/live-play';
import type { LoadedGame } from '../../../app/games';
import { useLoad } from '../../hooks';
import { type ViewPrefs, useViewPrefs } from '../../preferences';
import { type Services, useServices } from '../../services';
import './watch.css';

/** A table at the moment before a mistake, where the coach judges the player's second try. */
function retryTable(
  services: Services,
  kit: LoadedGame,
  open: SavedPlay,
  viewPrefs: ViewPrefs,
  mistake: Mistake | undefined,
): PlayController {
  const play = new Play(kit.game.rules, open.play.line, open.play.snapshot);
  if (mistake) play.rewind(mistake.turn);
  const before = play.snapshot.state;
  const judge = async (tried: Mistake): Promise<void> => {
    const entry = play.log[tried.turn];
    const { good, text } = await askCoach(services.worker, kit.id, 'judge', [before, entry.move, tried]);
    if (play.log[tried.turn] !== entry) return;
    if (good) controller.say(text);
    else controller.rewind(tried.turn, text);
  };
  const controller = new PlayController(kit.game, play, viewPrefs, {
    clock: services.clock,
    feel: (feedback) => feel(services, feedback),
    changed(cause) {
      if (!mistake || cause !== 'turn' || play.snapshot.cursor !== mistake.turn + 1) return;
      judge(mistake).catch((error: unknown) => services.alert.set(describeError(error)));
    },
  });
  return controller;
}

function Graph({
  findings: { values, measure, mistakes, exact },
  chosen,
}: {
  findings: Findings;
  chosen: Mistake | undefined;
}): VNode {
  const [high, low] = [Math.max(...values), Math.min(...values)].map((value) => formatCount(Math.round(value)));
  return (
    <>
      <small>
        {measure} · {exact ? 'exact' : 'an estimate'}
      </small>
      <Chart
        label={`${measure}, move by move: ${values.map(Math.round).join(', ')}.`}
        values={values}
        marks={mistakes.map(({ turn }) => turn)}
        chosen={chosen?.turn}
        ends={[high, low]}
      />
    </>
  );
}

export function Review({ kit, open, back }: { kit: LoadedGame; open: SavedPlay; back: () => void }): VNode {
  const services = useServices();
  const viewPrefs = useViewPrefs(kit);
  const [progress, setProgress] = useState(0);
  const [index, setIndex] = useState(-1);
  const { value: findings, failure } = useLoad((signal) => {
    const { line } = open.play;
    const moves = line.log.map(({ move }) => move);
    return askCoach(services.worker, kit.id, 'review', [statesOf(kit.game, line), moves], {
      signal,
      onProgress: setProgress,
    });
  }, []);
  const mistakes = findings?.mistakes ?? [];
  const mistake: Mistake | undefined = mistakes[index];
  const controller = useMemo(() => retryTable(services, kit, open, viewPrefs, mistake), [mistake]);
  const { host, surface } = useBoard({ view: kit.view, controller, viewPrefs });
  const reveal = (): void => {
    if (!mistake) return;
    controller.rewind(mistake.turn, '');
    controller.advise(mistake.better);
  };
  const heading = mistake ? `Moment ${index + 1} of ${mistakes.length}. ${mistake.text}` : findings?.summary;
  return (
    <Stage
      host={host}
      surface={surface}
      readouts={[]}
      busy={!findings && !failure}
      header={<Header title={`${kit.name} review`} back={back} />}
    >
      <StatusLine
        narration={controller.narration}
        standing={mistake ? 'Find a better move on the board.' : undefined}
      />
      <div class="panel card review" data-no-play tabIndex={0} role="group" aria-label="The coach’s review">
        <p aria-live="polite">{heading ?? (failure ? '' : 'The coach is going over your game…')}</p>
        {findings ? (
          <Graph findings={findings} chosen={mistake} />
        ) : (
          !failure && <progress value={progress > 0 ? progress : undefined} aria-label="The coach’s progress" />
        )}
        <Problem cause={failure} />
      </div>
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          { label: 'Previous', icon: ICONS.back, disabled: index < 0, act: () => setIndex(index - 1) },
          { label: 'Show answer', icon: ICONS.hint, disabled: !mistake, act: reveal },
          index < mistakes.length - 1
            ? {
                label: index < 0 ? 'Try again' : 'Next',
                icon: ICONS.forward,
                primary: true,
                act: () => setIndex(index + 1),
              }
            : { label: 'Done', icon: ICONS.check, primary: true, act: back },
        ]}
      />
    </Stage>
  );
}
