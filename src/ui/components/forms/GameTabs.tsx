import type { VNode } from 'preact';
import { GAMES } from '../../../app/games';
import '../figures/lists.css';

/** Picks one game. With `all`, it can also pick none. */
export function GameTabs({
  game,
  all,
  pick,
}: {
  game: string | undefined;
  all?: boolean;
  pick: (game: string | undefined) => void;
}): VNode {
  return (
    <div class="game-tabs keys" role="group" aria-label="Game">
      {all && (
        <button type="button" class="key" aria-pressed={game === undefined} onClick={() => pick(undefined)}>
          All
        </button>
      )}
      {GAMES.map(({ id, name, icon }) => (
        <button key={id} type="button" class="key" aria-pressed={game === id} onClick={() => pick(id)}>
          <img src={icon} alt="" />
          {name}
        </button>
      ))}
    </div>
  );
}
