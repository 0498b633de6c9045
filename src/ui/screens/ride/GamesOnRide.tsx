import type { VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import { scoped } from '../../../app/preferences';
import { gamesOnRide } from '../../../app/ride/state';
import * as t from '../../../locales/ride';
import { useServices } from '../../services';
import './ride.css';

/** The last game that is on cannot be left out. */
export function GamesOnRide({ onLeftOut }: { onLeftOut?: (game: string) => void }): VNode {
  const { players } = useServices();
  const chosen = gamesOnRide(players.active);
  const toggle = (game: string): void => {
    const isOn = chosen.includes(game);
    players.setSettings(scoped(game, { ride: isOn ? 'off' : 'on' }));
    if (isOn) onLeftOut?.(game);
  };
  return (
    <fieldset class="ride-games">
      <legend>{t.games()}</legend>
      {GAMES.map(({ id, name, icon }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={chosen.includes(id)}
            disabled={chosen.length === 1 && chosen[0] === id}
            onChange={() => toggle(id)}
          />
          <img src={icon} alt="" />
          {name()}
        </label>
      ))}
    </fieldset>
  );
}
