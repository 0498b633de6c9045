import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { variantFor } from '../../../core/results/ranking';
import type { Shortcut } from '../../../platform/input/keyboard';
import { ActionList } from '../../components/Action';
import { Header, Pill } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import type { LoadedGame } from '../../../app/games';
import { usePlayer, useSignal } from '../../hooks';
import type { Arrival } from '../../navigation/navigation';
import { useViewPrefs } from '../../preferences';
import { useServices } from '../../services';
import { useBar } from './bar';
import { commandsFor, type PlayContext } from './commands';
import { PauseOverlay } from './PauseOverlay';
import { Pads } from './Pads';
import { PlayStatus } from './PlayStatus';
import { Stage } from '../../components/stage/Stage';
import type { PlayController } from '../../../app/live/play-controller';
import { useBoard } from '../../components/stage/use-board';
import { useReadouts } from './use-readouts';
import { useTable } from '../../../app/live/live-play';

/** Lets the last move be seen, and keeps a hurried tap from landing on the card. */
const RESULT_DELAY_MS = 650;

const loadExtras = (): Promise<typeof import('./sheets')> => import('./sheets');
const PlaySheets = lazy(async () => (await loadExtras()).PlaySheets);
const ResultCard = lazy(async () => (await loadExtras()).ResultCard);

function useResultDue(controller: PlayController): boolean {
  const { clock } = useServices();
  const isOver = controller.session.phase === 'ended';
  const [due, setDue] = useState<unknown>();
  const { state } = controller;
  useEffect(
    () => (isOver ? clock.after(controller.narration ? RESULT_DELAY_MS : 0, () => setDue(() => state)) : undefined),
    [isOver, state],
  );
  return isOver && due === state;
}

/** Whether the player has been shown this game's gesture and used it. */
function useLesson(id: string, controller: PlayController): boolean {
  const { roster } = useServices();
  const isTaught = usePlayer().settings[`${id}.taught`] === 'yes';
  const hasMoved = controller.game.rules.status(controller.state).moves > 0;
  useEffect(() => {
    if (hasMoved && !isTaught) roster.tune({ [`${id}.taught`]: 'yes' });
  }, [hasMoved]);
  return isTaught;
}

export function LivePlay({ kit, arrival, busy }: { kit: LoadedGame; arrival: Arrival; busy: boolean }): VNode {
  const services = useServices();
  const { navigation } = services;
  const { open } = arrival;
  const opening = open.play.log.length === 0 ? arrival.opening : undefined;
  const viewPrefs = useViewPrefs(kit);
  const { controller, advice } = useTable(open, viewPrefs);
  const [awaited, setAwaited] = useState(0);
  const wait = (work: Promise<void>): void => {
    setAwaited((count) => count + 1);
    void work.finally(() => setAwaited((count) => count - 1));
  };
  const seat: PlayContext = { services, open, controller, advice, wait };
  const commands = commandsFor(seat);
  const { inBar, underMore } = useBar(commands);
  const shortcut = (name: Shortcut): void => {
    if (name === 'pause' && controller.session.phase === 'paused' && controller.countdown === 0) controller.resume();
    else if (!commands[name]?.disabled) commands[name]?.act();
  };
  const { host, surface } = useBoard({ view: kit.view, controller, viewPrefs, opening, shortcut });
  const readouts = useReadouts(seat);
  const sheet = useSignal(navigation.sheet);
  const isTaught = useLesson(kit.id, controller);
  const showsResult = useResultDue(controller);
  // Fetched once the board is up, so that More and the result card open at once.
  const { cache } = useSignal(services.offline.state);
  useEffect(() => {
    if (cache !== 'unknown') loadExtras().catch(() => undefined);
  }, [cache]);
  return (
    <Stage
      host={host}
      surface={surface}
      busy={busy || awaited > 0}
      readouts={kit.view.drawsReadouts ? [] : readouts}
      overBoard={<PauseOverlay controller={controller} />}
      header={
        <Header title={kit.name}>
          <Pill
            of="Mode"
            text={variantFor(kit.game, open.summary.mode).name}
            open={() => navigation.openSheet('modes')}
          />
        </Header>
      }
    >
      <PlayStatus seat={seat} arrival={arrival} isTaught={isTaught} />
      {showsResult ? (
        <ResultCard seat={seat} />
      ) : (
        <Pads pads={kit.game.controls.pads?.(controller.state, viewPrefs.prefs) ?? []} />
      )}
      <ActionList
        class="keys bar"
        look="key"
        actions={[...inBar, { label: 'More', icon: ICONS.more, act: () => navigation.openSheet('more') }]}
      />
      {sheet && <PlaySheets name={sheet} seat={seat} kit={kit} spilled={underMore} />}
    </Stage>
  );
}
