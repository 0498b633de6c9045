import type { VNode } from 'preact';
import { loadGuide } from '../../../../app/guide';
import { appPrefs, gamePrefs } from '../../../../app/preferences';
import type { Guide, HelpContext, HelpSection } from '../../../../core/contract/guide';
import { takenShortcuts } from '../../../../locales/keys';
import * as t from '../../../../locales/sheets';
import { capOf } from '../../../../platform/input/key-caps';
import { PLAIN_SHORTCUTS } from '../../../../platform/input/keyboard';
import { Thumbnail } from '../../../components/figures/Thumbnail';
import { describeKeys, useKeyboardLayout } from '../../../components/forms/key-words';
import { Problem } from '../../../components/Page';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';

const hasKeyboard = (): boolean =>
  matchMedia('(any-pointer: fine)').matches || document.documentElement.hasAttribute('data-keys');

const load = (_: unknown, game: string): Promise<Guide> => loadGuide(game);

/** A game's own keys win over the shortcuts. */
function describeShortcuts(gameKeys: readonly string[]): string {
  const taken = gameKeys.filter((key) => Object.hasOwn(PLAIN_SHORTCUTS, capOf(key)));
  if (taken.length === 0) return t.shortcutsText();
  return takenShortcuts({ shortcuts: t.shortcutsText(), keys: describeKeys(taken) });
}

export function HelpSheet({ services, loaded: { id, name, game } }: PlayContext): VNode {
  const { value: guide, failure } = useLoad(load, id);
  useKeyboardLayout();
  const { settings } = services.players.active;
  const prefs = { ...gamePrefs(id, game, settings), hand: appPrefs(settings).hand };
  const context: HelpContext = { prefs, describeKeys };
  const gameKeys = game.controls.chosenKeys?.(prefs) ?? game.controls.keys;
  const shortcuts = { title: t.shortcuts, text: () => describeShortcuts(gameKeys), isForKeyboard: true };
  const sections: HelpSection[] = guide ? [...guide.help, shortcuts] : [];
  return (
    <Sheet title={t.howToPlay({ game: name })}>
      <Problem cause={failure} />
      {sections
        .filter(({ isForKeyboard }) => !isForKeyboard || hasKeyboard())
        .map(({ title, text, pictures = [] }) => (
          <div key={title()}>
            <h3>{title()}</h3>
            <div class="help-pictures" aria-hidden="true">
              {pictures.map((picture, index) => (
                <span key={index}>
                  <Thumbnail thumbnail={picture} label="" />
                </span>
              ))}
            </div>
            <p>{text(context)}</p>
          </div>
        ))}
    </Sheet>
  );
}
