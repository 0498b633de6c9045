import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadCoachText } from '../../../app/coach-text';
import { nameOfGame } from '../../../app/games';
import { PuzzleCoach } from '../../../app/live/puzzle-coach';
import { puzzlesOf, TRAINED_GAMES } from '../../../app/training';
import type { PuzzlePlay } from '../../../core/records/kinds';
import { ratingsOf } from '../../../core/results/training';
import { coachProgress } from '../../../locales/app';
import * as t from '../../../locales/training';
import { bothMoves, learn } from '../../../locales/watch';
import { formatCount } from '../../../text/format';
import { ActionList, Button } from '../../components/Action';
import { Header, Pill } from '../../components/Header';
import { Sheet } from '../../components/Sheet';
import { type LoadContext, useLoad } from '../../hooks';
import { reportTo } from '../../services';
import type { PlayContext, PlayParts } from '../play/commands';
import { PlayStatus } from '../play/PlayStatus';
import { RatingChart } from './RatingChart';
import '../../components/stage/goal.css';
import '../../components/cards.css';
import './training.css';

type Props = PlayContext & { readonly summary: PuzzlePlay; readonly goal: string };

/** The ratings so far, and what this puzzle did to them, if it was rated. */
async function loadRatings(
  context: LoadContext,
  play: PuzzlePlay,
  _isJudged: boolean,
): Promise<{ ratings: number[]; change?: number }> {
  const puzzles = await puzzlesOf(context, play.game, play.player);
  const [ratings, without] = [puzzles, puzzles.filter(({ id }) => id !== play.id)].map(ratingsOf);
  return {
    ratings,
    change: ratings.length > without.length ? ratings[without.length] - without[without.length - 1] : undefined,
  };
}

function PuzzleHeader({ services: { navigation }, loaded, live, summary, goal }: Props): VNode {
  const { ratings = [] } = useLoad(loadRatings, summary, !!live.summary.value.finish).value ?? {};
  const games = TRAINED_GAMES.map((game) => ({
    label: nameOfGame(game),
    pressed: game === loaded.id,
    act: () => (game === loaded.id ? void navigation.closeSheet() : navigation.replace({ screen: 'train', game })),
  }));
  return (
    <>
      <Header title={loaded.name}>
        <Pill
          of={t.title()}
          text={t.pill({ rating: ratings.slice(-1).map(formatCount).join() })}
          open={() => navigation.openSheet('rating')}
        />
        <h2 class="goal">{goal}</h2>
      </Header>
      {navigation.sheet.value === 'rating' && (
        <Sheet title={t.title()}>
          <ActionList class="tags" actions={games} />
          {ratings.length > 0 && <RatingChart ratings={ratings} />}
          <p class="dim">{t.about()}</p>
        </Sheet>
      )}
    </>
  );
}

function PuzzleStatus({ summary, goal: _goal, ...context }: Props): VNode {
  const { services, live, setAnnotations } = context;
  const { game, occasion } = summary;
  const coach = useMemo(() => new PuzzleCoach(live, occasion.turns, reportTo(services)), [live, occasion, services]);
  useEffect(() => coach.start(), [coach]);
  const [mistake, isAnswered, { finish, cursor, moves }] = [
    coach.mistake.value,
    coach.isAnswered.value,
    live.summary.value,
  ];
  const annotations = mistake?.turn === cursor ? mistake.annotations : undefined;
  useEffect(() => {
    setAnnotations(annotations);
    return () => setAnnotations(undefined);
  }, [annotations, setAnnotations]);
  const { value, busy } = useLoad(loadRatings, summary, !!finish);
  const change =
    value?.change === undefined ? '' : t.change({ sign: value.change < 0 ? '−' : '+', points: Math.abs(value.change) });
  const opening =
    cursor > 0
      ? t.turnsLeft({ turns: Math.max(0, occasion.turns - moves) })
      : !finish && occasion.source
        ? t.ownMoment()
        : undefined;
  const { lesson } = mistake ?? {};
  return (
    <>
      <PlayStatus context={context} opening={isAnswered ? undefined : opening}>
        {coach.progress.value > 0 && <progress value={coach.progress.value} aria-label={coachProgress()} />}
        {lesson && (
          <Button
            look="chip"
            label={learn({ number: lesson })}
            act={() => services.navigation.go({ screen: 'stop', game, number: lesson })}
          />
        )}
      </PlayStatus>
      <section
        class={finish ? 'panel card verdict' : 'panel verdict'}
        aria-label={t.result()}
        aria-busy={busy}
        data-no-play
      >
        <p aria-live="polite">
          {finish && (
            <strong>
              {t.verdict({ verdict: finish.solved ? 'solved' : isAnswered ? 'mended' : 'missed' })} {change}{' '}
            </strong>
          )}
          {finish && (mistake?.text ?? (!finish.solved && occasion.source ? t.comesBack() : ''))}
          {mistake && (
            <span class="unseen">
              {' '}
              {bothMoves({ yours: mistake.detail ?? '', better: mistake.better.detail ?? '' })}
            </span>
          )}
        </p>
        {finish && (
          <Button label={t.next()} primary act={() => services.navigation.replace({ screen: 'train', game })} />
        )}
      </section>
    </>
  );
}

export async function loadPuzzle(summary: PuzzlePlay): Promise<PlayParts> {
  const goal = (await loadCoachText(summary.game)).puzzleGoal?.(summary.occasion.turns) ?? '';
  return {
    isBare: true,
    Header: (context) => <PuzzleHeader {...context} summary={summary} goal={goal} />,
    Status: (context) => <PuzzleStatus {...context} summary={summary} goal={goal} />,
  };
}
