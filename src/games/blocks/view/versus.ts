import { addElement, addShape } from '../../../board/dom';
import * as t from '../locales/game';
import { EMPTY, HEIGHT, RUBBLE, type Stack, WIDTH } from '../rules/stack';
import type { Versus } from '../rules/state';

const pathOf = (stack: Stack, isDrawn: (cell: string) => boolean): string =>
  stack
    .flatMap((row, y) => row.split('').map((cell, x) => (isDrawn(cell) ? `M${x} ${HEIGHT - 1 - y}h.9v.9h-.9z` : '')))
    .join('');

/** Adds the coach's well, and a bar in each well for the rows that wait to rise. Returns what updates them. */
export function addVersus(parent: HTMLElement, field: HTMLElement): (versus: Versus) => void {
  parent.classList.add('blocks-versus');
  const panel = addElement(parent, 'div', 'blocks-panel blocks-rival');
  panel.setAttribute('aria-hidden', 'true');
  addElement(panel, 'div', 'blocks-label').textContent = t.coach();
  const sheet = addShape(panel, 'svg', { viewBox: `-.3 -.3 ${WIDTH + 0.5} ${HEIGHT + 0.5}` });
  sheet.dataset.counter = 'rival';
  const [pieces, rubble, waiting] = ['pieces', 'rubble', 'waiting'].map((name) =>
    addShape(sheet, 'path', { class: `blocks-rival-${name}` }),
  );
  const bar = addElement(field, 'div', 'blocks-incoming');
  let shown: Versus | undefined;
  return (versus) => {
    if (versus === shown) return;
    shown = versus;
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
    bar.style.setProperty('--waiting', String(Math.min(HEIGHT, versus.incoming)));
  };
}
