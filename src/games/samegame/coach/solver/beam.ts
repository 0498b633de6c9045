import { cellName } from '../../../../core/cell';
import type { Move } from '../../../../core/contract/rules';
import { type Board, countShapes } from '../../rules/board';
import { standardPoints } from '../../rules';
import { ColumnEvaluator, VALUE_UNIT, type Weights } from './evaluator';
import { Columns, GATHERED, SAVED } from './columns';
import { columnOf, Groups, heightOf } from './groups';
import { RISKS } from './patterns';
import { Shortlist } from './shortlist';
import type { ScoreModel } from './score-model';

/** The settings of one search. */
export interface Plan {
  /** Every shape on the board, and at least two: first the one to save up, then the one to gather meanwhile. */
  readonly order: readonly number[];
  readonly weights: Weights;
  readonly width: number;
}

/** The tiles on a full tournament board, less the saved shape's. */
const FULL = 170;
/** How wide the list of lines that have taken the saved shape is, beside the list of those that have not. */
const SPENT_SHARE = 0.75;
/** Past this many words of columns, the beam narrows to finish within its memory. */
const MOST_WORDS = 6_000_000;

/** The positions kept after some number of moves, each as the move that led to it from the layer before. */
interface Layer {
  readonly parents: Int32Array;
  readonly moves: Int32Array;
}

/** Positions with the same ancestor this many moves back are a family. */
const GENERATIONS = 9;
/** In points, for each time that a family is e times as large. */
const FAMILY_PENALTY = 60;

/** Penalises each position of the last layer by its family's size, or a wide beam fills with variations of one line. */
function penaliseFamilies(layers: readonly Layer[], penalties: Float64Array): void {
  if (layers.length <= GENERATIONS) return;
  const ancestors = layers[layers.length - 1].parents.slice();
  for (let back = 2; back <= GENERATIONS; back++) {
    const { parents } = layers[layers.length - back];
    for (let node = 0; node < ancestors.length; node++) ancestors[node] = parents[ancestors[node]];
  }
  const sizes = new Int32Array(penalties.length);
  for (const ancestor of ancestors) sizes[ancestor]++;
  for (let node = 0; node < ancestors.length; node++)
    penalties[node] = FAMILY_PENALTY * Math.log(sizes[ancestors[node]]);
}

/** A beam search: a move at a time, it keeps only the most promising positions. */
export class Beam {
  /** True while it has left no line untried. */
  exhaustive = true;
  /** Whether any line that it has tried clears the board. */
  cleared = false;
  /** The moves weighed so far: its measure of work. */
  work = 0;
  width: number;
  #best = { score: -Infinity, depth: 0, node: 0 };
  readonly #layers: Layer[] = [];
  /** A position is a row: its columns between two empty ones, then how many tiles it has of each shape. */
  readonly #row: Int32Array;
  readonly #countsAt: number;
  #rows: Int32Array;
  readonly #earned: Float64Array;
  readonly #penalties: Float64Array;
  #count = 1;
  #next = 0;
  #lateness = 0.5;
  readonly #groups: Groups;
  readonly #evaluator: ColumnEvaluator;
  /** Lines that still hold the saved shape are overestimated, so those that have taken it are ranked separately. */
  readonly #unspent: Shortlist;
  readonly #spent: Shortlist;
  readonly #halfSaved: number;
  /** For the position being expanded, the value of all columns up to each. */
  readonly #valueUpTo = new Int32Array(32);

  constructor(
    readonly start: Board,
    earned: number,
    readonly model: ScoreModel,
    readonly plan: Plan,
  ) {
    const columns = new Columns(plan.order.length);
    const counts = countShapes(start);
    this.width = plan.width;
    this.#row = Int32Array.of(...columns.read(start, plan.order), ...plan.order.map((shape) => counts.get(shape) ?? 0));
    this.#countsAt = start.width + 2;
    this.#rows = new Int32Array(2 * plan.width * this.#row.length);
    this.#rows.set(this.#row);
    this.#earned = new Float64Array(2 * plan.width).fill(earned);
    this.#penalties = new Float64Array(2 * plan.width);
    this.#groups = new Groups(columns, start.width);
    this.#evaluator = new ColumnEvaluator(columns, plan.weights, RISKS, plan.width);
    this.#unspent = new Shortlist(plan.width, this.#row.length);
    this.#spent = new Shortlist(Math.ceil(plan.width * SPENT_SHARE), this.#row.length);
    this.#halfSaved = this.#row[this.#countsAt + SAVED] / 2;
  }

  /** Does about that much more work. False once every line has ended. */
  advance(work: number): boolean {
    for (const until = this.work + work; this.#count > 0 && this.work < until; ) {
      if (this.#next < Math.min(this.#count, 2 * this.width)) this.#expand(this.#next++);
      else this.#descend();
    }
    return this.#count > 0;
  }

  /** The best finished line. */
  line(): Move[] {
    const line: Move[] = [];
    for (let { depth, node } = this.#best; depth > 0; node = this.#layers[--depth].parents[node]) {
      const move = this.#layers[depth - 1].moves[node];
      line.push(cellName({ x: columnOf(move) - 1, y: this.start.height - 1 - heightOf(move) }));
    }
    return line.reverse();
  }

  #unsaved(): number {
    const row = this.#row;
    let tiles = 0;
    for (let word = this.#countsAt + GATHERED; word < row.length; word++) tiles += row[word];
    return tiles;
  }

  #expand(node: number): void {
    const row = this.#row;
    const groups = this.#groups;
    for (let word = 0; word < row.length; word++) row[word] = this.#rows[node * row.length + word];
    const unsaved = this.#unsaved();
    if (node === 0) this.#lateness = Math.max(0, 1 - unsaved / FULL);
    // Far-apart moves can be made in any order, so working from the left spares the beam many copies of one idea.
    const saving = !this.exhaustive && unsaved > this.plan.weights.endgame;
    groups.findAll(row, saving, saving ? this.plan.weights.span : groups.width);
    if (groups.count === 0 && saving) groups.findAll(row, false);
    if (groups.count === 0) return this.#finish(node, unsaved);
    for (let x = 1; x <= groups.width; x++)
      this.#valueUpTo[x] = this.#valueUpTo[x - 1] + this.#evaluator.valueAt(row, x);
    let readyPoints = 0;
    for (let group = 0; group < groups.count; group++) {
      if (groups.shapes[group] !== SAVED) readyPoints += standardPoints(groups.sizes[group]);
    }
    for (let group = 0; group < groups.count; group++) this.#try(node, group, readyPoints, unsaved);
    this.work += groups.count;
  }

  /** Plays a group, offers the position that results, and puts the row back. */
  #try(node: number, group: number, readyPoints: number, unsaved: number): void {
    const row = this.#row;
    const groups = this.#groups;
    const upTo = this.#valueUpTo;
    const { weights } = this.plan;
    const { model } = this;
    const countsAt = this.#countsAt;
    const shape = groups.shapes[group];
    const size = groups.sizes[group];
    const first = groups.firsts[group];
    const last = groups.remove(row, group);
    row[countsAt + shape] -= size;
    const from = Math.max(1, first - 1);
    const to = Math.min(groups.width, last + 1);
    let value = upTo[from - 1] + upTo[groups.width] - upTo[to];
    for (let x = from; x <= to; x++) value += this.#evaluator.valueAt(row, x);
    const earned = model.add(this.#earned[node], size);
    let estimate =
      model.scale * model.add(earned, row[countsAt + SAVED]) +
      value * VALUE_UNIT * (1 + weights.lateFactor * this.#lateness);
    estimate -= this.#penalties[node];
    estimate += weights.tile * (shape === SAVED ? unsaved : unsaved - size);
    estimate += weights.gatheredPoints * standardPoints(row[countsAt + GATHERED]);
    estimate += weights.readyPoints * (shape === SAVED ? readyPoints : readyPoints - standardPoints(size));
    const list = row[countsAt + SAVED] < this.#halfSaved ? this.#spent : this.#unspent;
    if (estimate > list.threshold) {
      for (let word = countsAt; word < row.length; word++) if (row[word] === 1) estimate += weights.singleTile;
      list.offer(row, estimate, earned, node, groups.moves[group]);
    }
    for (let x = first; x <= last; x++) row[x] = this.#rows[node * row.length + x];
    row[countsAt + shape] += size;
  }

  #finish(node: number, unsaved: number): void {
    const row = this.#row;
    let penalty = 0;
    for (let word = this.#countsAt; word < row.length; word++) penalty += standardPoints(row[word]);
    const cleared = row[this.#countsAt + SAVED] + unsaved === 0;
    const score = this.model.finish(this.#earned[node], cleared, penalty);
    this.cleared ||= cleared;
    if (score > this.#best.score) this.#best = { score, depth: this.#layers.length, node };
  }

  /** Makes the shortlists the next layer. */
  #descend(): void {
    const lists = [this.#unspent, this.#spent];
    this.exhaustive &&= this.#next === this.#count;
    if (this.#groups.columns.end > MOST_WORDS) this.width = 1;
    for (const list of lists) list.trim(Math.min(list.width, this.width));
    const count = this.#unspent.count + this.#spent.count;
    const layer = { parents: new Int32Array(count), moves: new Int32Array(count) };
    this.#count = this.#next = 0;
    for (const list of lists) {
      this.exhaustive &&= list.threshold === -Infinity;
      this.#rows.set(list.rows.subarray(0, list.count * list.rowLength), this.#count * list.rowLength);
      this.#earned.set(list.earned.subarray(0, list.count), this.#count);
      layer.parents.set(list.parents.subarray(0, list.count), this.#count);
      layer.moves.set(list.moves.subarray(0, list.count), this.#count);
      this.#count += list.count;
      list.clear();
    }
    this.#layers.push(layer);
    penaliseFamilies(this.#layers, this.#penalties);
  }
}
