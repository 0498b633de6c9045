import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PlayController } from '../../../app/live/play-controller';
import { gamePrefs } from '../../../app/preferences';
import { dealLike } from '../../../app/plays/start-play';
import type { Annotation } from '../../../core/contract/coach';
import { kindOf } from '../../../core/records/kinds';
import { variantFor } from '../../../core/results/ranking';
import * as t from '../../../locales/app';
import type { Shortcut } from '../../../platform/input/keyboard';
import { ActionList } from '../../components/Action';
import { Header, Pill } from '../../components/Header';
import { PLAY_ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import { BoardScreen } from '../../components/stage/BoardScreen';
import { useBoard, useInput } from '../../components/stage/use-board';
import { useServices } from '../../services';
import { useBar } from './bar';
import { commandsFor, type PlayContext, togglePause, switchTo } from './commands';
import { Pads } from './Pads';
import { PauseOverlay } from './PauseOverlay';
import { PlayStatus } from './PlayStatus';
import { useLivePlay } from './use-live-play';
import { useReadouts } from './use-readouts';

/** Lets the last move be seen. */
const RESULT_DELAY_MS = 650;

const spareRoom = matchMedia('(min-aspect-ratio: 5 / 4) and (min-height: 700px)');

const loadExtras = (): Promise<typeof import('./sheets')> => import('./sheets');
const PlaySheets = lazy(async () => (await loadExtras()).PlaySheets);
const Marks = lazy(async () => (await loadExtras()).Marks);
const Averages = lazy(async () => (await loadExtras()).Averages);
const SidePanel = lazy(async () => (await loadExtras()).SidePanel);
const ResultCard = lazy(async () => (await loadExtras()).ResultCard);

function useResultDue({ status, state }: PlayController): boolean {
  const { clock } = useServices();
  const { phase, narration } = status.value;
  const delay = phase !== 'ended' ? undefined : narration ? RESULT_DELAY_MS : 0;
  const [due, setDue] = useState<unknown>();
  useEffect(
    () => (delay === undefined ? undefined : clock.after(delay, () => setDue(() => state))),
    [clock, delay, state],
  );
  return phase === 'ended' && due === state;
}

/** Whether the player has been shown this game's gesture and used it. */
function useLesson(id: string, hasMoved: boolean): boolean {
  const { players } = useServices();
  const isTaught = players.active.settings[`${id}.taught`] === 'yes';
  useEffect(() => {
    if (hasMoved && !players.active.settings[`${id}.taught`]) players.setSettings({ [`${id}.taught`]: 'yes' });
  }, [hasMoved, id, players]);
  return isTaught;
}

export type PlayProps = Pick<PlayContext, 'loaded' | 'intro' | 'saved' | 'realTry' | 'parts'>;

export function PlayView({ busy, isPainted, ...props }: PlayProps & { busy: boolean; isPainted: boolean }): VNode {
  const services = useServices();
  const { navigation, players, offline } = services;
  const { loaded, intro, saved, parts } = props;
  const live = useLivePlay(saved, isPainted);
  const { controller } = live;
  const { moves, hint, narration } = controller.status.value;
  const [awaited, setAwaited] = useState(0);
  const [ownAnnotations, setAnnotations] = useState<readonly Annotation[]>();
  const annotations = hint?.annotations ?? ownAnnotations;
  const wait = (work: Promise<void>): void => {
    setAwaited((count) => count + 1);
    void work.finally(() => setAwaited((count) => count - 1));
  };
  const context: PlayContext = { ...props, services, live, wait, setAnnotations };
  const commands = commandsFor(context);
  const { inBar, underMore } = useBar(commands);
  const board = useBoard(loaded, controller.scene, intro);
  const surface = useInput(board, controller, (name: Shortcut) => {
    if (name === 'pause') togglePause(live);
    else if (!commands[name]?.disabled) commands[name]?.act();
  });
  const readouts = useReadouts(context, isPainted);
  const isTaught = useLesson(loaded.id, moves > 0);
  const { display } = loaded.game;
  const opening = [
    moves === 0 && t.goal({ goal: display.goal(controller.state) }),
    !isTaught && kindOf(saved.summary).isCurrent && display.lesson(),
  ]
    .filter(Boolean)
    .join(' ');
  const isDue = useResultDue(controller);
  // A finished play that is opened again has no narration, and keeps its card.
  const dealsNext =
    isDue && !!narration && kindOf(saved.summary).isCurrent && loaded.game.flow.dealsAtOnce?.(controller.state);
  const dealNext = useRef(() => {});
  dealNext.current = () => switchTo(context, () => dealLike(services, saved.id));
  useEffect(() => (dealsNext ? dealNext.current() : undefined), [dealsNext]);
  const showsResult = isDue && !dealsNext && !parts?.isBare && live.loss.value !== 'takingBack';
  // Fetched once the board is up, so that More and the result card open at once.
  const isIdle = offline.cache.value !== 'unknown';
  useEffect(() => void (isIdle && loadExtras().catch(() => undefined)), [isIdle]);
  const pads = loaded.game.controls.pads?.(
    controller.state,
    gamePrefs(loaded.id, loaded.game, players.active.settings),
  );
  const variant = variantFor(loaded.game, saved.summary.mode);
  const mode = t.modeName({ kind: saved.summary.occasion.kind, name: variant.name });
  const Extra = variant.averages ? Averages : spareRoom.matches && !parts && !pads?.length && SidePanel;
  const [sheet, more] = [
    navigation.sheet.value,
    { label: t.more(), icon: PLAY_ICONS.more, act: () => navigation.openSheet('more') },
  ];
  return (
    <BoardScreen
      host={board.host}
      surface={surface}
      busy={busy || awaited > 0}
      readouts={loaded.view.drawsReadouts || parts?.isBare ? [] : readouts}
      backdrop={parts?.backdrop}
      overBoard={
        <>
          {annotations && <Marks marks={annotations} view={board.view} />}
          <PauseOverlay controller={controller} />
        </>
      }
      header={
        parts ? (
          <parts.Header {...context} />
        ) : (
          <Header title={loaded.name}>
            <Pill of={t.mode()} text={mode} open={() => navigation.openSheet('modes')} />
          </Header>
        )
      }
    >
      {parts ? <parts.Status key={saved.id} {...context} /> : <PlayStatus context={context} opening={opening} />}
      {showsResult ? <ResultCard key={saved.id} {...context} /> : <Pads pads={pads ?? []} />}
      {Extra && !showsResult && <Extra {...context} />}
      <ActionList class="keys bar" look="key" actions={[...inBar, more]} />
      {sheet && sheet !== 'rating' && <PlaySheets name={sheet} context={context} spilled={underMore} />}
    </BoardScreen>
  );
}
