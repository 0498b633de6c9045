/** The positions kept after some number of moves, each as the move that led to it from the layer before. */
export interface Layer {
  readonly parents: Int32Array;
  readonly moves: Int32Array;
}

/** Positions that were one this many moves ago are a family. */
const GENERATIONS = 9;
/** In points, for each time that a family is e times as large. */
const FAMILY_PENALTY = 60;

/**
 * Writes down what each position of the last layer pays for the size of its family. Without that, a wide beam fills up
 * with small variations of one line.
 */
export function penaliseFamilies(layers: readonly Layer[], penalties: Float64Array): void {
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
