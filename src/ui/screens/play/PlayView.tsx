import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { variantFor } from '../../../core/results/ranking';
import type { Shortcut } from '../../../platform/input/keyboard';
import { ActionList } from '../../components/Action';
import { Header, Pill } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { lazy } from '../../components/lazy';
import type { Kit } from '../../../app/games';
import { usePlayer, useSignal } from '../../hooks';
import type { Arrival } from '../../navigation/navigation';
import { useDressing } from '../../preferences';
import { useServices } from '../../services';
import { useBar } from './bar';
import { commandsFor, type Seat } from './commands';
import { Gate } from './PauseOverlay';
import { Pads } from './Pads';
import { PlayStatus } from './PlayStatus';
import { Stage } from '../../components/stage/Stage';
import type { Table } from '../../../app/live/play-controller';
import { useBoard } from '../../components/stage/use-board';
import { useReadouts } from './use-readouts';
import { useTable } from '../../../app/live/live-play';

/** Lets the last move be seen, and keeps a hurried tap from landing on the card. */
const RESULT_DELAY_MS = 650;

const loadExtras = (): Promise<typeof import('./sheets')> => import('./sheets');
const PlaySheets = lazy(async () => (await loadExtras()).PlaySheets);
const ResultCard = lazy(async () => (await loadExtras()).ResultCard);

function useResultDue(table: Table): boolean {
  const { clock } = useServices();
  const isOver = table.session.phase === 'ended';
  const [due, setDue] = useState<unknown>();
  const { state } = table;
  useEffect(
    () => (isOver ? clock.after(table.narration ? RESULT_DELAY_MS : 0, () => setDue(() => state)) : undefined),
    [isOver, state],
  );
  return isOver && due === state;
}

/** Whether the player has been shown this game's gesture and used it. */
function useLesson(id: string, table: Table): boolean {
  const { roster } = useServices();
  const isTaught = usePlayer().settings[`${id}.taught`] === 'yes';
  const hasMoved = table.game.rules.status(table.state).moves > 0;
  useEffect(() => {
    if (hasMoved && !isTaught) roster.tune({ [`${id}.taught`]: 'yes' });
  }, [hasMoved]);
  return isTaught;
}

export function LivePlay({ kit, arrival, busy }: { kit: Kit; arrival: Arrival; busy: boolean }): VNode {
  const services = useServices();
  const { navigation } = services;
  const { open } = arrival;
  const opening = open.play.log.length === 0 ? arrival.opening : undefined;
  const dressing = useDressing(kit);
  const { table, advice } = useTable(open, dressing);
  const [awaited, setAwaited] = useState(0);
  const wait = (work: Promise<void>): void => {
    setAwaited((count) => count + 1);
    void work.finally(() => setAwaited((count) => count - 1));
  };
  const seat: Seat = { services, open, table, advice, wait };
  const commands = commandsFor(seat);
  const { inBar, underMore } = useBar(commands);
  const shortcut = (name: Shortcut): void => {
    if (name === 'pause' && table.session.phase === 'paused' && table.countdown === 0) table.resume();
    else if (!commands[name]?.disabled) commands[name]?.act();
  };
  const { host, surface } = useBoard({ view: kit.view, table, dressing, opening, shortcut });
  const readouts = useReadouts(seat);
  const sheet = useSignal(navigation.sheet);
  const isTaught = useLesson(kit.id, table);
  const showsResult = useResultDue(table);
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
      overBoard={<Gate table={table} />}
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
        <Pads pads={kit.game.controls.pads?.(table.state, dressing.prefs) ?? []} />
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
