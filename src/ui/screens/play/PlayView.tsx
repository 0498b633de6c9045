import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { kindOf } from '../../../app/kinds';
import { addElement } from '../../../board/dom';
import { whenShown } from '../../../board/frame-loop';
import type { Stage } from '../../../board/stage';
import { optional } from '../../../core/optional';
import * as t from '../../../locales/app';
import type { Shortcut } from '../../../platform/input/keyboard';
import { ActionList } from '../../components/Action';
import { PLAY_ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import { BoardScreen } from '../../components/stage/BoardScreen';
import { useBoard } from '../../components/stage/use-board';
import { useInput } from '../../components/stage/use-input';
import { loadLater } from '../../parts';
import { useServices } from '../../services';
import { splitCommands } from './bar';
import { commandsFor, togglePause } from './commands';
import type { PlayContext } from './context';
import { PlayHeader } from './PlayHeader';
import { useEnding } from './use-ending';
import { VerdictPanel } from './VerdictPanel';
import './stop.css';
import { Pads } from './Pads';
import { PauseOverlay } from './PauseOverlay';
import { PlayStatus } from './PlayStatus';
import { useLivePlay } from './use-live-play';
import { useReadouts } from './use-readouts';

const spareRoom = matchMedia('(min-aspect-ratio: 5 / 4) and (min-height: 700px)');

const PlaySheets = lazy(async () => (await loadLater()).PlaySheets);
const Averages = lazy(async () => (await loadLater()).Averages);
const SidePanel = lazy(async () => (await loadLater()).SidePanel);
const ResultCard = lazy(async () => (await loadLater()).ResultCard);
const Arrival = lazy(async () => (await loadLater()).Arrival);

/** Its room is there from the first paint, so that the board stays put when the scenery comes. */
function addWindow({ services, saved }: PlayContext, stage: Stage): void {
  const room = addElement(stage.host, 'div', 'window');
  stage.host.prepend(room);
  whenShown(() => void optional(loadLater().then(({ openWindow }) => openWindow(services, stage, room, saved))));
}

export type PlayProps = Pick<PlayContext, 'loaded' | 'intro' | 'live'>;

export function PlayView({ busy, isPainted, ...props }: PlayProps & { busy: boolean; isPainted: boolean }): VNode {
  const services = useServices();
  const { navigation } = services;
  const { loaded, intro, live } = props;
  const { controller, saved } = live;
  const kind = kindOf(saved.summary);
  useLivePlay(live, isPainted);

  const [awaited, setAwaited] = useState(0);
  const wait = (work: Promise<void>): void => {
    setAwaited((count) => count + 1);
    void work.finally(() => setAwaited((count) => count - 1));
  };
  const context: PlayContext = { ...props, services, saved, kind, wait };
  const commands = commandsFor(context);
  const board = useBoard(loaded, controller, { opening: intro.opening, onMount: (stage) => addWindow(context, stage) });
  const surface = useInput(board, controller, (name: Shortcut) => {
    if (name === 'pause') togglePause(live);
    else if (!commands[name]?.disabled) commands[name]?.act();
  });
  const readouts = useReadouts(context, isPainted);

  const guidance = live.watcher?.guidance() ?? {};
  const { ending, isCelebrating } = useEnding(context);
  const showsResult = ending !== undefined && !guidance.holdsResult;
  const arrives = showsResult && (ending.arrival !== undefined || ending.isTicketFull);
  const { inBar, underMore } = splitCommands(context, commands, showsResult);
  const pads = loaded.game.controls.pads?.(controller.state, board.prefs) ?? [];
  const hasSidePanel = spareRoom.matches && !kind.isExercise && pads.length === 0;
  const Extra = saved.variant.averages ? Averages : hasSidePanel && SidePanel;
  const parts = {
    goal: guidance.heading !== undefined,
    lesson: !showsResult && guidance.hasLesson,
    result: showsResult,
    arrival: arrives,
    pads: !showsResult && pads.length > 0,
    averages: !showsResult && Extra === Averages,
  };
  const keys = guidance.verdict?.title ? inBar.filter(({ disabled }) => !disabled) : inBar;
  const sheet = navigation.sheet.value;
  const more = { label: t.more(), icon: PLAY_ICONS.more, act: () => navigation.openSheet('more') };

  return (
    <BoardScreen
      board={board}
      surface={surface}
      busy={busy || awaited > 0}
      readouts={loaded.view.drawsReadouts || kind.isJudged ? [] : readouts}
      parts={parts}
      overBoard={
        arrives ? <Arrival key={saved.id} {...context} ending={ending} /> : <PauseOverlay controller={controller} />
      }
      header={<PlayHeader context={context} heading={guidance.heading} />}
    >
      <PlayStatus context={context} guidance={guidance} />
      {guidance.verdict && <VerdictPanel context={context} verdict={guidance.verdict} />}
      {showsResult ? (
        <ResultCard key={saved.id} {...context} ending={ending} undo={commands.undo} />
      ) : (
        <Pads pads={pads} />
      )}
      {Extra && !showsResult && <Extra {...context} />}
      {!showsResult && (
        <ActionList class={isCelebrating ? 'keys bar withdrawn' : 'keys bar'} look="key" actions={[...keys, more]} />
      )}
      {sheet && <PlaySheets name={sheet} context={context} spilled={underMore} />}
    </BoardScreen>
  );
}
