import { addElement } from '../../../board/dom';
import { SPRING } from '../../../board/easing';
import type { Stage } from '../../../board/stage';
import { Tiles } from '../../../board/tiles';
import type { GestureState } from '../controls';
import type { State } from '../rules';
import { type Jump, PEG, pegsOf, placeOf } from '../rules/board';

export const HOP_MS = 190;

const SPRING_BACK = { duration: 200, easing: SPRING };
const HOP = { duration: HOP_MS, easing: 'cubic-bezier(0.3, 0.3, 0.6, 1)' };
const BOUNCE_MS = 130;
const LANDING = HOP_MS / (HOP_MS + BOUNCE_MS);
const ARC: Keyframe[] = [
  { scale: 1.16, translate: '0 0', easing: 'ease-out' },
  { scale: 1.4, translate: '0 -62%', offset: LANDING / 2, easing: 'ease-in' },
  { scale: 0.96, translate: '0 0', offset: LANDING, easing: 'ease-out' },
  { scale: 1.06, translate: '0 -9%', offset: (1 + LANDING) / 2, easing: 'ease-in' },
  { scale: 1, translate: '0 0' },
];
const SHADOW: Keyframe[] = [{ opacity: 0.6 }, { opacity: 1, scale: 0.8 }, { opacity: 0.6 }];

/** The marbles in play, each keyed by its hole. */
export class Marbles {
  readonly #stage: Stage;
  readonly #tiles: Tiles<number>;

  constructor(stage: Stage, field: HTMLElement) {
    this.#stage = stage;
    this.#tiles = new Tiles(stage, field);
  }

  deal(): void {
    this.#tiles.deal();
  }

  /** The marble arcs over, and its shadow stays on the wood. */
  jump(state: State, { from, to }: Jump): void {
    this.#tiles.rekey(from, to);
    this.#tiles.move(to, placeOf(state, to), HOP);
    const jumper = this.#tiles.get(to)?.element;
    if (!jumper) return;
    this.#stage.animate(jumper, [{ zIndex: 1 }, { zIndex: 1 }], HOP);
    this.#stage.animate(jumper.children[0], ARC, { duration: HOP_MS + BOUNCE_MS });
    this.#stage.animateAway(addElement(jumper, 'div', 'pegs-shadow'), SHADOW, { duration: HOP_MS });
  }

  show(state: State): void {
    const tiles = this.#tiles;
    for (const index of tiles.keys()) if (state.cells[index] !== PEG) tiles.release(index)?.remove();
    for (const index of pegsOf(state)) {
      if (!tiles.get(index)) addElement(tiles.add(index, placeOf(state, index)).element, 'div', 'pegs-marble');
    }
  }

  follow(state: State, { chosen, carry }: GestureState): void {
    for (const index of this.#tiles.keys()) {
      const { x, y } = placeOf(state, index);
      const offset = index === chosen ? carry?.offset : undefined;
      this.#tiles.get(index)?.element.classList.toggle('pegs-chosen', index === chosen);
      if (offset) this.#tiles.move(index, { x: x + offset.x, y: y + offset.y });
      else this.#tiles.move(index, { x, y }, SPRING_BACK);
    }
  }
}
