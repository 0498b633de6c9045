/**
 * A seeded generator (mulberry32) in integer arithmetic, so every engine draws the same numbers. Saved games and
 * dailies depend on its sequence: it must never change. Rules keep `seed` in their state and resume from it.
 */
export class Random {
  seed: number;

  constructor(seed: number) {
    this.seed = seed >>> 0;
  }

  /** A whole number below 2³². */
  next(): number {
    this.seed = (this.seed + 0x6d2b79f5) >>> 0;
    const stirred = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    const mixed = stirred ^ (stirred + Math.imul(stirred ^ (stirred >>> 7), stirred | 61));
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  below(limit: number): number {
    return Math.floor((this.next() / 0x1_0000_0000) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}

/** 32-bit FNV-1a: seeds from text, and checksums against accidents. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
