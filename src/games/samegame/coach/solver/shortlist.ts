/** The value that `count` of the first `length` values reach. Reorders them. */
function nthHighest(values: Float64Array, length: number, count: number): number {
  const goal = count - 1;
  for (let low = 0, high = length - 1; low < high; ) {
    const pivot = values[goal];
    let up = low;
    let down = high;
    while (up <= down) {
      while (values[up] > pivot) up++;
      while (values[down] < pivot) down--;
      if (up > down) break;
      const swapped = values[up];
      values[up++] = values[down];
      values[down--] = swapped;
    }
    if (down < goal) low = up;
    if (goal < up) high = down;
  }
  return values[goal];
}

function hashOf(row: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < row.length; word++) hash = Math.imul(hash + row[word], 0x9e3779b1);
  return hash;
}

/** The most promising positions one move beyond a layer of the beam, each of them once. */
export class Shortlist {
  count = 0;
  /** A position's estimate must be above this for it to be worth offering. */
  threshold = -Infinity;
  readonly rows: Int32Array;
  readonly earned: Float64Array;
  readonly parents: Int32Array;
  readonly moves: Int32Array;
  readonly #estimates: Float64Array;
  readonly #hashes: Int32Array;
  readonly #scratch: Float64Array;
  /** An open hash table of entries, counted from 1. */
  readonly #slots: Int32Array;

  constructor(
    readonly width: number,
    readonly rowLength: number,
  ) {
    const room = 2 * width;
    this.rows = new Int32Array(room * rowLength);
    this.earned = new Float64Array(room);
    this.parents = new Int32Array(room);
    this.moves = new Int32Array(room);
    this.#estimates = new Float64Array(room);
    this.#hashes = new Int32Array(room);
    this.#scratch = new Float64Array(room);
    this.#slots = new Int32Array(4 << (32 - Math.clz32(width)));
  }

  clear(): void {
    this.count = 0;
    this.threshold = -Infinity;
    this.#slots.fill(0);
  }

  /** Of two ways to one position, the one that earned more stays. */
  offer(row: Int32Array, estimate: number, earned: number, parent: number, move: number): void {
    const hash = hashOf(row);
    const slots = this.#slots;
    let slot = this.#firstSlot(hash);
    while (slots[slot] !== 0 && !this.#holds(slots[slot] - 1, hash, row)) slot = (slot + 1) & (slots.length - 1);
    let entry = slots[slot] - 1;
    if (entry < 0) {
      entry = this.count++;
      slots[slot] = this.count;
      this.#hashes[entry] = hash;
      for (let word = 0, at = entry * row.length; word < row.length; word++) this.rows[at + word] = row[word];
    } else if (earned < this.earned[entry] || (earned === this.earned[entry] && estimate <= this.#estimates[entry]))
      return;
    this.#estimates[entry] = estimate;
    this.earned[entry] = earned;
    this.parents[entry] = parent;
    this.moves[entry] = move;
    if (this.count === this.#estimates.length) this.trim(this.width);
  }

  /** Keeps that many of the best, filling the places of those that go with entries from the end. */
  trim(width: number): void {
    const { count } = this;
    if (count <= width) return;
    const estimates = this.#estimates;
    this.#scratch.set(estimates);
    const threshold = nthHighest(this.#scratch, count, width);
    let ties = width;
    for (let entry = 0; entry < count; entry++) if (estimates[entry] > threshold) ties--;
    const stays = (entry: number): boolean =>
      estimates[entry] > threshold || (estimates[entry] === threshold && ties-- > 0);
    for (let entry = 0, spare = width; entry < width; entry++) {
      if (stays(entry)) continue;
      while (!stays(spare)) spare++;
      this.#move(spare++, entry);
    }
    this.threshold = threshold;
    this.count = width;
    this.#index();
  }

  #move(from: number, to: number): void {
    const { rows, rowLength } = this;
    for (let word = 0; word < rowLength; word++) rows[to * rowLength + word] = rows[from * rowLength + word];
    this.earned[to] = this.earned[from];
    this.parents[to] = this.parents[from];
    this.moves[to] = this.moves[from];
    this.#estimates[to] = this.#estimates[from];
    this.#hashes[to] = this.#hashes[from];
  }

  #index(): void {
    const slots = this.#slots.fill(0);
    for (let entry = 0; entry < this.count; entry++) {
      let slot = this.#firstSlot(this.#hashes[entry]);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = entry + 1;
    }
  }

  #firstSlot(hash: number): number {
    return hash >>> (Math.clz32(this.#slots.length) + 1);
  }

  #holds(entry: number, hash: number, row: Int32Array): boolean {
    if (this.#hashes[entry] !== hash) return false;
    for (let word = 0, at = entry * row.length; word < row.length; word++) {
      if (this.rows[at + word] !== row[word]) return false;
    }
    return true;
  }
}
