import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Prefs } from '../../../../core/contract/options';
import { ActionButton } from '../../../components/Action';
import { OptionFields } from '../../../components/forms/Fields';
import { ICONS } from '../../../components/Icon';
import { Sheet } from '../../../components/Sheet';
import { newGame, type PlayContext } from '../commands';
import type { LoadedGame } from '../../../../app/games';
import { gamePrefs, scoped } from '../../../preferences';

export function ModeSheet({ seat, kit: { id, game } }: { seat: PlayContext; kit: LoadedGame }): VNode {
  const { roster } = seat.services;
  const [picked, setPicked] = useState<Prefs>({});
  const prefs = { ...gamePrefs(id, game, roster.active.settings), ...picked };
  const change = (more: Prefs): void => setPicked({ ...picked, ...more });
  const play = (): void => {
    roster.tune(scoped(id, picked));
    newGame(seat);
  };
  return (
    <Sheet title="Choose a game">
      <div role="radiogroup" aria-label="Mode" class="modes">
        {game.menu.modes.map((mode) => (
          <label key={mode.id}>
            <input
              type="radio"
              name="mode"
              aria-label={mode.name}
              aria-describedby={`mode-${mode.id}`}
              checked={prefs.mode === mode.id}
              onChange={() => change({ mode: mode.id })}
            />
            <span>
              <strong>{mode.name}</strong>
              <small id={`mode-${mode.id}`}>{mode.line}</small>
            </span>
          </label>
        ))}
      </div>
      <OptionFields options={game.menu.dealOptions} prefs={prefs} change={change} />
      <div class="sheet-foot">
        <ActionButton action={{ label: 'Play', icon: ICONS.play, primary: true, act: play }} />
      </div>
    </Sheet>
  );
}
