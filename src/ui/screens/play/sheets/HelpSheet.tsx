import type { VNode } from 'preact';
import { loadGuide } from '../../../../app/guide';
import type { Guide, HelpSection } from '../../../../core/contract/guide';
import * as t from '../../../../locales/sheets';
import { Thumbnail } from '../../../components/figures/Thumbnail';
import { Problem } from '../../../components/Page';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../commands';

const hasKeyboard = (): boolean =>
  matchMedia('(any-pointer: fine)').matches || document.documentElement.hasAttribute('data-keys');

const load = (_: unknown, game: string): Promise<Guide> => loadGuide(game);

export function HelpSheet({ loaded: { id, name } }: PlayContext): VNode {
  const { value: guide, failure } = useLoad(load, id);
  const shortcuts = { title: t.shortcuts, text: t.shortcutsText, isForKeyboard: true };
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
            <p>{text()}</p>
          </div>
        ))}
    </Sheet>
  );
}
