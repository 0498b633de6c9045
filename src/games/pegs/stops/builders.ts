import type { Random } from '../../../core/random';
import { type Board, holesOf } from '../rules/board';
import { type Package, placings } from './packages';
import { linesOf, mirrorOf, shapeOf, withPegs } from './positions';

/** Puts about this many pegs on an empty board, or gives up. */
export type Builder = (shape: Board, pegs: number, random: Random) => Board | undefined;

/** Plays backwards from one peg, in the goal hole if there is one. `loyalty` is the chance in a hundred that the same peg carries on where it can. */
function unjump(shape: Board, count: number, loyalty: number, random: Random): number[] | undefined {
  let pegs = [shape.finish ?? random.pick(holesOf(shape))];
  while (pegs.length < count) {
    const open = linesOf(shape).filter(
      ({ from, over, to }) => pegs.includes(to) && !pegs.includes(from) && !pegs.includes(over),
    );
    if (open.length === 0) return undefined;
    const onward = open.filter(({ to }) => to === pegs[0]);
    const { from, over, to } = random.pick(onward.length > 0 && random.below(100) < loyalty ? onward : open);
    pegs = [from, over, ...pegs.filter((peg) => peg !== to)];
  }
  return pegs;
}

export const backwards =
  (loyalty: number): Builder =>
  (shape, count, random) => {
    const pegs = unjump(shape, count, loyalty, random);
    return pegs && withPegs(shape, pegs);
  };

/** A figure that is its own mirror image, grown from one peg so that it hangs together. It may not be winnable. */
export const figure: Builder = (shape, count, random) => {
  const pegs = new Set<number>();
  for (let next = holesOf(shape); pegs.size < count && next.length > 0; ) {
    const cell = random.pick(next);
    pegs.add(cell).add(mirrorOf(shape, cell));
    next = linesOf(shape)
      .filter(({ from, over }) => pegs.has(from) || pegs.has(over))
      .map(({ from, over, to }) => (pegs.has(from) ? over : to));
    next = next.filter((hole) => !pegs.has(hole));
  }
  return pegs.size === count ? withPegs(shape, [...pegs]) : undefined;
};

const fitted = new Map<string, Package[]>();

export function packagesOn(shape: Board, drawing: string): Package[] {
  const key = `${drawing} ${shapeOf(shape)}`;
  const packages = fitted.get(key) ?? placings(shape, drawing);
  fitted.set(key, packages);
  return packages;
}

/** A short ending with these packages added to it, so that clearing them in the opposite order leads to a win. */
export const packed =
  (...drawings: string[]): Builder =>
  (shape, count, random) => {
    const ending = count - (drawings.join('').split('x').length - 1);
    const pegs = unjump(shape, ending, 50, random);
    if (!pegs) return undefined;
    for (const drawing of drawings) {
      const open = packagesOn(shape, drawing).filter(
        ({ block, helper, space }) => pegs.includes(helper) && ![space, ...block].some((cell) => pegs.includes(cell)),
      );
      if (open.length === 0) return undefined;
      pegs.push(...random.pick(open).block);
    }
    return withPegs(shape, pegs);
  };
