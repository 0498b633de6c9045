import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Prefs } from '../../../../core/contract/options';
import { modePreviews } from '../../../../app/guide';
import { formatNotes } from '../../../../text/format';
import { Thumbnail } from '../../../components/figures/Thumbnail';
import { useLoad } from '../../../hooks';
import * as t from '../../../../locales/sheets';
import { Button } from '../../../components/Action';
import { OptionFields } from '../../../components/forms/Fields';
import { ICONS } from '../../../components/Icon';
import { Sheet } from '../../../components/Sheet';
import { newGame, type PlayContext } from '../commands';
import { gamePrefs, scoped } from '../../../../app/preferences';

export function ModeSheet(context: PlayContext): VNode {
  const [{ players }, { id, game }] = [context.services, context.loaded];
  const [picked, setPicked] = useState<Prefs>({});
  const prefs = { ...gamePrefs(id, game, players.active.settings), ...picked };
  const { value: preview } = useLoad(modePreviews, id);
  const change = (more: Prefs): void => setPicked({ ...picked, ...more });
  const play = (): void => {
    players.setSettings(scoped(id, picked));
    newGame(context);
  };
  return (
    <Sheet title={t.chooseGame()}>
      <div role="radiogroup" aria-label={t.mode()} class="modes">
        {game.menu.modes.map((mode) => {
          const { picture, best } = preview?.({ ...prefs, mode: mode.id }) ?? {};
          return (
            <label key={mode.id}>
              <input
                type="radio"
                name="mode"
                aria-label={mode.name}
                aria-describedby={`mode-${mode.id}`}
                checked={prefs.mode === mode.id}
                onChange={() => change({ mode: mode.id })}
              />
              <Thumbnail thumbnail={picture} label="" />
              <span>
                <strong>{mode.name}</strong>
                <small id={`mode-${mode.id}`}>{formatNotes(mode.line, best && t.best({ best }))}</small>
              </span>
            </label>
          );
        })}
      </div>
      <OptionFields options={game.menu.dealOptions} prefs={prefs} change={change} />
      <div class="sheet-foot">
        <Button label={t.play()} icon={ICONS.play} primary act={play} />
      </div>
    </Sheet>
  );
}
