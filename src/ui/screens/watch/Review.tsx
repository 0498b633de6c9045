import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { ReviewSession } from '../../../app/live/review';
import { takeOver, type Watched } from '../../../app/plays/watch';
import { gamePrefs } from '../../../app/preferences';
import type { Narration } from '../../../core/contract/game';
import { historyOf } from '../../../core/engine/play';
import type { SavedPlay } from '../../../core/records/saved-play';
import { coachProgress } from '../../../locales/app';
import { bothMoves, learn } from '../../../locales/puzzles';
import * as t from '../../../locales/watch';
import { ActionList, Button } from '../../components/Action';
import { Header } from '../../components/Header';
import { Problem } from '../../components/Page';
import { BoardScreen, StatusLine } from '../../components/stage/BoardScreen';
import { Legend } from '../../components/stage/Legend';
import { useBoard } from '../../components/stage/use-board';
import { useInput } from '../../components/stage/use-input';
import { type LoadContext, useLoad } from '../../hooks';
import { showPlay } from '../../navigation/show-play';
import { reportTo, useServices } from '../../services';
import { Pads } from '../play/Pads';
import { reviewActions } from './review-actions';
import './review.css';
import { WholeGame } from './WholeGame';

/** What went well, and how good the game was. */
function Praise({ review, failure }: { review: ReviewSession; failure: string | undefined }): VNode {
  const findings = review.findings.value;
  const progress = review.progress.value;
  return (
    <div class="card praise" role="group" aria-label={t.review()} aria-live="polite" tabIndex={0} data-no-play>
      {findings && <h2>{findings.praise}</h2>}
      {!failure && <p>{findings?.summary ?? t.reviewing()}</p>}
      {!findings && !failure && <progress value={progress > 0 ? progress : undefined} aria-label={coachProgress()} />}
      <Problem cause={failure} />
    </div>
  );
}

/** What the player's move led to, or else where in the game the board is. */
function standingOf(review: ReviewSession): Narration {
  const { mistake, lastTurn } = review;
  const mode = review.mode.value;
  const last = review.numberOf(lastTurn);
  const turn = Math.min(review.numberOf(review.turn.value) + 1, last);
  if (!mistake || (mode !== 'asking' && mode !== 'looking')) return { text: t.reviewStatus({ mode, turn, last }) };
  const { text, detail = '', better } = mistake;
  return { text, detail: mode === 'asking' ? detail : bothMoves({ yours: detail, better: better.detail ?? '' }) };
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
  const [isWhole, setWhole] = useState(false);
  const { controller, mistake } = review;
  const findings = review.findings.value;
  const mode = review.mode.value;
  const board = useBoard(loaded, controller, { isReadOnly: true });
  const surface = useInput(board, controller);
  const playOn = (): void => void showPlay(services, takeOver(services, watched, historyOf(controller.data)));
  const { narration, phase } = controller.status.value;
  const prefs = gamePrefs(loaded.id, loaded.game, services.players.active.settings);
  const isTrying = !isWhole && (mode === 'trying' || mode === 'judging');
  const pads = (isTrying && loaded.game.controls.pads?.(controller.state, prefs)) || [];
  const openStop = (number: number): void => services.navigation.visit({ screen: 'stop', game: loaded.id, number });
  const lesson = (mode === 'answered' || mode === 'looking') && !isWhole ? mistake?.lesson : undefined;
  const moment = mistake &&
    findings && { number: findings.mistakes.indexOf(mistake) + 1, count: findings.mistakes.length };
  const { text, detail } = standingOf(review);
  const header = (
    <>
      <Header title={t.reviewOf({ game: loaded.name })} back={back}>
        {moment && (
          <span class="moment" role="img" aria-label={t.moment(moment)}>
            {t.turnOf({ turn: moment.number, last: moment.count })}
          </span>
        )}
      </Header>
      {!isWhole && pads.length === 0 && <Praise review={review} failure={failure} />}
    </>
  );
  return (
    <BoardScreen
      board={board}
      surface={surface}
      readouts={[]}
      parts={{ pads: pads.length > 0, review: pads.length === 0 }}
      busy={busy}
      header={header}
    >
      <StatusLine narration={narration} standing={text}>
        {!narration && (
          <span class="unseen" aria-live="polite">
            {detail}
          </span>
        )}
        <Legend annotations={controller.scene.value.annotations} />
        {lesson && <Button look="chip" label={learn({ number: lesson })} act={() => openStop(lesson)} />}
        {mode === 'mended' && phase !== 'ended' && <Button look="chip" label={t.playOn()} act={playOn} />}
      </StatusLine>
      <Pads pads={pads} />
      {isWhole && findings && <WholeGame review={review} findings={findings} />}
      <ActionList class="keys bar" look="key" actions={reviewActions(review, { isWhole, setWhole, leave: back })} />
    </BoardScreen>
  );
}
