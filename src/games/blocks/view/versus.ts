import { addElement, addShape } from '../../../board/dom';
import * as t from '../locales/game';
import { EMPTY, HEIGHT, RUBBLE, type Stack, WIDTH } from '../rules/stack';
import type { Versus } from '../rules/state';

const pathOf = (stack: Stack, isDrawn: (cell: string) => boolean): string =>
  stack
    .flatMap((row, y) => row.split('').map((cell, x) => (isDrawn(cell) ? `M${x} ${HEIGHT - 1 - y}h.9v.9h-.9z` : '')))
    .join('');

function addCoachWell(parent: HTMLElement): (versus: Versus) => void {
  parent.classList.add('blocks-versus');
  const panel = addElement(parent, 'div', 'blocks-panel blocks-rival');
  panel.setAttribute('aria-hidden', 'true');
  addElement(panel, 'div', 'blocks-label').textContent = t.coach();
  const sheet = addShape(panel, 'svg', { viewBox: `-.3 -.3 ${WIDTH + 0.5} ${HEIGHT + 0.5}` });
  sheet.dataset.counter = 'rival';
  const [pieces, rubble, waiting] = ['pieces', 'rubble', 'waiting'].map((name) =>
    addShape(sheet, 'path', { class: `blocks-rival-${name}` }),
  );
  return (versus) => {
    const { stack } = versus.rival;
    pieces.setAttribute(
      'd',
      pathOf(stack, (cell) => cell !== EMPTY && cell !== RUBBLE),
    );
    rubble.setAttribute(
      'd',
      pathOf(stack, (cell) => cell === RUBBLE),
    );
    waiting.setAttribute('d', `M-.3 ${HEIGHT}h.7v${-versus.outgoing}h-.7z`);
  };
}

/** Adds a bar for the rows that wait to rise, and the coach's well if it is playing. Returns what updates them. */
export function addVersus(parent: HTMLElement, field: HTMLElement, first: Versus): (versus: Versus) => void {
  const showCoach = first.strength > 0 ? addCoachWell(parent) : undefined;
  const bar = addElement(field, 'div', 'blocks-incoming');
  let shown: Versus | undefined;
  return (versus) => {
    if (versus === shown) return;
    shown = versus;
    showCoach?.(versus);
    bar.style.setProperty('--waiting', String(Math.min(HEIGHT, versus.incoming)));
  };
}
