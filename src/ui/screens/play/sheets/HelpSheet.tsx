import type { VNode } from 'preact';
import * as t from '../../../../locales/sheets';
import { Sheet } from '../../../components/Sheet';
import type { PlayContext } from '../commands';

export const HelpSheet = ({ loaded: { name, game } }: PlayContext): VNode => (
  <Sheet title={t.howToPlay({ game: name })}>
    {[...(game.display.help ?? []), { title: t.shortcuts(), text: t.shortcutsText() }].map(({ title, text }) => (
      <div key={title}>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    ))}
  </Sheet>
);
