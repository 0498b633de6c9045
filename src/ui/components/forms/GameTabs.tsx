import type { VNode } from 'preact';
import { GAMES } from '../../../app/game-list';
import * as t from '../../../locales/compare';
import { Button } from '../Action';
import '../figures/lists.css';

interface Props {
  readonly game: string | undefined;
  readonly games?: typeof GAMES;
  /** Whether it can also pick no game. */
  readonly all?: boolean;
  readonly pick: (game: string | undefined) => void;
}

export const GameTabs = ({ game, games = GAMES, all, pick }: Props): VNode => (
  <div class="game-tabs keys" role="group" aria-label={t.game()}>
    {all && <Button look="key" label={t.all()} pressed={game === undefined} act={() => pick(undefined)} />}
    {games.map(({ id, name, icon }) => (
      <button key={id} type="button" class="key" aria-pressed={game === id} onClick={() => pick(id)}>
        <img src={icon} alt="" />
        {name()}
      </button>
    ))}
  </div>
);
