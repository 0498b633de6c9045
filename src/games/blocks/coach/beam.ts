import type { Kind } from '../rules/pieces';
import { WIDTH } from '../rules/stack';
import { copyField, type Field } from './field';

/** A stack that some placements lead to. */
export interface Line {
  readonly field: Field;
  /** Which first placement it began with. */
  first: number;
  /** The piece that could be played in place of the next one. */
  spare: Kind | undefined;
  /** The worth of the rows cleared on the way, and that plus the worth of the stack. */
  earned: number;
  value: number;
}

/** The best few lines offered, best first. It reuses its lines, so the search allocates nothing. */
export class Beam {
  readonly lines: Line[];
  size = 0;

  constructor(width: number) {
    this.lines = Array.from({ length: width }, () => ({
      field: new Int32Array(WIDTH),
      first: 0,
      spare: undefined,
      earned: 0,
      value: 0,
    }));
  }

  offer(field: Field, first: number, spare: Kind | undefined, earned: number, value: number): void {
    const { lines } = this;
    let place = this.size;
    while (place > 0 && lines[place - 1].value < value) place--;
    if (place === lines.length) return;
    // An equal value nearly always means the same stack, reached in another order.
    if (place > 0 && lines[place - 1].value === value && lines[place - 1].spare === spare) return;
    if (this.size < lines.length) this.size++;
    const line = lines[this.size - 1];
    for (let index = this.size - 1; index > place; index--) lines[index] = lines[index - 1];
    lines[place] = line;
    copyField(field, line.field);
    line.first = first;
    line.spare = spare;
    line.earned = earned;
    line.value = value;
  }
}
