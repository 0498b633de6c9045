import type { Kind } from '../rules/pieces';
import { WIDTH } from '../rules/stack';
import { copyField, type Field } from './field';

/** A stack that some placements lead to. */
export interface SearchNode {
  readonly field: Field;
  /** Which first placement it began with. */
  first: number;
  /** The piece that could be played in place of the next one. */
  spare: Kind | undefined;
  /** The worth of the rows cleared on the way, and that plus the worth of the stack. */
  earned: number;
  value: number;
}

/** The best few nodes offered, best first. It reuses its nodes, so the search allocates nothing. */
export class Beam {
  readonly nodes: SearchNode[];
  size = 0;

  constructor(width: number) {
    this.nodes = Array.from({ length: width }, () => ({
      field: new Int32Array(WIDTH),
      first: 0,
      spare: undefined,
      earned: 0,
      value: 0,
    }));
  }

  offer(field: Field, first: number, spare: Kind | undefined, earned: number, value: number): void {
    const { nodes } = this;
    let place = this.size;
    while (place > 0 && nodes[place - 1].value < value) place--;
    if (place === nodes.length) return;
    // An equal value nearly always means the same stack, reached in another order.
    if (place > 0 && nodes[place - 1].value === value && nodes[place - 1].spare === spare) return;
    if (this.size < nodes.length) this.size++;
    const node = nodes[this.size - 1];
    for (let index = this.size - 1; index > place; index--) nodes[index] = nodes[index - 1];
    nodes[place] = node;
    copyField(field, node.field);
    node.first = first;
    node.spare = spare;
    node.earned = earned;
    node.value = value;
  }
}
