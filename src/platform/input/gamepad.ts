import type { GamepadButton, GamepadMap, Input } from '../../core/contract/controls';

export interface GamepadListener {
  readonly pads: GamepadMap;
  input(input: Input): void;
  /** Start was pressed. */
  togglePause(): void;
}

/** By the W3C's standard mapping. */
const INDEXES: Readonly<Record<GamepadButton, readonly number[]>> = {
  south: [0],
  east: [1],
  west: [2],
  north: [3],
  shoulder: [4, 5, 6, 7],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};
const START = 9;

/** A stick must lean further to press than to stay pressed, so that it does not chatter on the edge. */
const LEAN = { press: 0.6, stay: 0.4 };

type Pressed = ReadonlySet<GamepadButton | 'start'>;

/** The stick never presses Up, which a thumb brushes on its way from side to side. */
function leaning([x = 0, y = 0]: readonly number[], before: Pressed): GamepadButton[] {
  const leans = [
    ['left', -x],
    ['right', x],
    ['down', y],
  ] as const;
  const held = leans.find(([way, lean]) => before.has(way) && lean > LEAN.stay);
  const [way, lean] = leans.reduce((most, each) => (each[1] > most[1] ? each : most));
  // One way at a time, so that a slanted push does not also lower.
  if (lean > LEAN.press) return [way];
  return held ? [held[0]] : [];
}

function pressedOn({ buttons, axes }: Gamepad, before: Pressed): (GamepadButton | 'start')[] {
  const isDown = (index: number): boolean => buttons.at(index)?.pressed ?? false;
  const names = (Object.keys(INDEXES) as GamepadButton[]).filter((name) => INDEXES[name].some(isDown));
  return [...names, ...leaning(axes, before), ...(isDown(START) ? (['start'] as const) : [])];
}

/** Browsers send no events for buttons, so this polls each frame while a gamepad is connected, until the signal is aborted. */
export function listenToGamepads(listener: GamepadListener, signal: AbortSignal): void {
  let pressed: Pressed = new Set();
  let isPolling = false;

  function send(name: GamepadButton | 'start', down: boolean): void {
    // A sheet has the player's attention, and the game must not resume behind it.
    if (down && document.querySelector('dialog[open]')) return;
    const pad = name === 'start' ? undefined : listener.pads[name];
    if (pad) listener.input({ kind: 'pad', pad, down, isPhysical: true });
    else if (name === 'start' && down) listener.togglePause();
  }

  function poll(isFirst: boolean): void {
    if (signal.aborted) return;
    const before = pressed;
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    pressed = new Set(gamepads.flatMap((gamepad) => pressedOn(gamepad, before)));
    isPolling = gamepads.length > 0;
    if (isPolling) requestAnimationFrame(() => poll(false));
    // The press that wakes a gamepad is not a move.
    if (isFirst) return;
    for (const name of before) if (!pressed.has(name)) send(name, false);
    for (const name of pressed) if (!before.has(name)) send(name, true);
  }

  addEventListener('gamepadconnected', () => isPolling || poll(true), { signal });
  poll(true);
}
