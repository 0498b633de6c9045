import type { VNode } from 'preact';
import { Sheet } from '../../../components/Sheet';
import type { LoadedGame } from '../../../../app/games';

const SHORTCUTS =
  'Where the game has them: U or Ctrl+Z undoes, R or Ctrl+Y redoes, H asks for a hint, and P or Escape pauses.';

export const HelpSheet = ({ kit }: { kit: LoadedGame }): VNode => (
  <Sheet title={`How to play ${kit.name}`}>
    {[...kit.game.display.help, { title: 'Shortcuts', text: SHORTCUTS }].map(({ title, text }) => (
      <div key={title}>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    ))}
  </Sheet>
);
