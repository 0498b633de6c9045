/** A game's id is the name of its folder, where the shell and the worker find its parts. */
export const REGISTRY: readonly { readonly id: string; readonly name: string; readonly tagline: string }[] = [
  { id: 'samegame', name: 'Same Game', tagline: 'Clear the groups' },
  { id: 'blocks', name: 'Blocks', tagline: 'Fill the rows' },
  { id: 'pegs', name: 'Pegs', tagline: 'Leave just one' },
  { id: 'fifteen', name: 'Fifteen', tagline: 'Slide it together' },
  { id: 'jewels', name: 'Jewels', tagline: 'Match three' },
];
