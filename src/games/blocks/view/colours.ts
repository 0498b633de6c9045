import { PALETTE } from '../../../core/palette';
import { COLOURS } from '../display';
import { KINDS } from '../rules/pieces';

export type Colours = typeof COLOURS;

const { amber, blue, coral, cream, lime, violet } = PALETTE;

/** Given in the order of `KINDS`. Rubble stays grey. */
const scheme = (colours: readonly string[]): Colours => ({
  ...COLOURS,
  ...Object.fromEntries(KINDS.map((kind, index) => [kind, colours[index]])),
});

const SCHEMES: Readonly<Record<string, Colours | undefined>> = {
  familiar: scheme(['#5CD0E6', '#F5D845', violet, lime, coral, blue, '#F59E3B']),
  // Okabe and Ito's, with cream for their dark blue, which the well would swallow.
  distinct: scheme(['#56B4E9', '#F0E442', '#CC79A7', '#009E73', '#D55E00', cream, '#E69F00']),
  single: scheme(KINDS.map(() => amber)),
};

export const coloursOf = (name: string): Colours => SCHEMES[name] ?? COLOURS;
