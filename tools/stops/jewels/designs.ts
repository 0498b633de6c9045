/**
 * A stop as it was drawn. In its rows, `.` is any jewel and a digit is that kind; `i` and `I` are any jewel on ice and on
 * thick ice, `r` and `t` a ruby and a topaz on ice; `B`, `C` and `P` are a blast, a cross and a prism; `x` and `X` are a
 * crate and a strong one; `L` is luggage, and `#` no board.
 */
export interface Design {
  readonly kinds: number;
  /** As in a setup, but ice, crates and luggage need no count: all of them are wanted. */
  readonly goals: string;
  readonly rows: string;
  /** The swap that a lesson shows. */
  readonly opening?: string;
  /** Measured, unless it is given. */
  readonly swaps?: number;
}

export const DESIGNS: readonly Design[] = [
  // Match, and collect a kind
  { kinds: 4, goals: 'ruby3', rows: '1231/0302/2013/3122', opening: 'b3-b2', swaps: 4 },
  { kinds: 4, goals: 'topaz6', rows: '23023/10332/21201/31023/02110', opening: 'a2-b2', swaps: 8 },
  { kinds: 4, goals: 'emerald9', rows: '#013#/32210/10023/23031/#132#', opening: 'd3-d2', swaps: 12 },
  { kinds: 4, goals: 'sapphire16', rows: '...../...../...../...../...../.....' },
  { kinds: 5, goals: 'ruby12', rows: '#..#..#/......./......./......./#.....#/##...##/###.###' },
  { kinds: 5, goals: 'topaz10', rows: '....../....../....../....../....../......' },
  { kinds: 5, goals: 'ruby12,emerald12', rows: '#.....#/......./......./......./......./#.....#' },
  { kinds: 5, goals: 'sapphire15', rows: '###..###/##....##/#......#/#......#/......../........' },
  { kinds: 5, goals: 'emerald18', rows: '##...##/#.....#/......./......./......./#.....#/##...##' },
  {
    kinds: 6,
    goals: 'ruby15,topaz15',
    rows: '......../......../......../......../......../......../......../........',
  },
  // Make and set off specials
  { kinds: 4, goals: 'specials2', rows: '....../..0..2/20100./..31../....../......', opening: 'c2-c3' },
  { kinds: 5, goals: 'specials4', rows: '....../.B..B./....../....../.B..B./......' },
  { kinds: 5, goals: 'specials5', rows: '##...##/##...##/...C.../..C.C../...C.../##...##/##...##' },
  { kinds: 5, goals: 'sapphire20', rows: '#.....#/......./......./..P.P../......./......./#.....#' },
  { kinds: 5, goals: 'specials4', rows: '......./......./......./......./......./......./.......' },
  { kinds: 6, goals: 'topaz14,emerald14', rows: '......../......../......../...BC.../......../......../........' },
  { kinds: 5, goals: 'specials5', rows: '#......#/......../......../......../......../#......#' },
  { kinds: 5, goals: 'specials6', rows: 'B#...#B/......./......./......./......./#.....#/##.C.##' },
  { kinds: 6, goals: 'ruby18', rows: '##....##/#......#/......../.C....C./......../......../#..PB..#/##....##' },
  {
    kinds: 5,
    goals: 'sapphire32,specials7',
    rows: '......../......../......../......../......../......../......../........',
  },
  // Ice under the jewels
  { kinds: 4, goals: 'ice', rows: '....../..0.../.rtr../.iii../....../......', opening: 'c2-c3' },
  { kinds: 5, goals: 'ice', rows: '......./...i.../..iii../.iiiii./..iii../...i.../.......' },
  { kinds: 5, goals: 'ice', rows: '....../....../....../iiiiii/iiiiii/#iiii#' },
  { kinds: 5, goals: 'ice', rows: '#.....#/...I.../..III../.IIIII./...I.../#.....#' },
  { kinds: 5, goals: 'ice', rows: '......./.ii.ii./.ii.ii./......./.ii.ii./.ii.ii./.......' },
  { kinds: 5, goals: 'ice', rows: '#..#..#/.ii.ii./.iiiii./.iiIii./#.iii.#/##.i.##' },
  { kinds: 5, goals: 'ice', rows: '......../.IIIIII./.I....I./.I.B..I./.I....I./.IIIIII./........' },
  { kinds: 5, goals: 'ice', rows: '......ii/.....iii/....iIi./...iIi../..iIi.../.iIi..../iii...../ii......' },
  { kinds: 5, goals: 'topaz24,ice', rows: '......./......./...I.../..iIi../.iiIii./iiiiiii' },
  { kinds: 5, goals: 'specials6,ice', rows: '#iiiiii#/iiiiiiii/iiiIIiii/iiIIIIii/iiiIIiii/iiiiiiii/#iiiiii#' },
  // Crates that block
  { kinds: 4, goals: 'crates', rows: '....../....../...0../.001../xxxxxx', opening: 'd3-d4' },
  { kinds: 5, goals: 'crates', rows: '......./......./......./...x.../..xxx../.xxxxx./xxxxxxx' },
  { kinds: 5, goals: 'crates', rows: '......./......./.X.X.X./......./.X.X.X./......./.X.X.X.' },
  { kinds: 5, goals: 'crates', rows: '......../......../......../x......x/xx....xx/XXx..xXX' },
  { kinds: 5, goals: 'ice', rows: '......./......./......./......./xxxxxxx/iiiiiii/.iiiii.' },
  { kinds: 5, goals: 'crates', rows: '#......#/......../...XX.../..XXXX../...XX.../......../#......#' },
  { kinds: 5, goals: 'crates', rows: '....xxx/....xxx/.....xx/.C...xx/.....xx/....xxx/....xxx' },
  { kinds: 5, goals: 'emerald28,crates', rows: '......../......../......../......../x.x..x.x/xxxXXxxx/#xxxxxx#' },
  { kinds: 5, goals: 'crates', rows: '...X..../...X..../...x..../...x..../....x.../....x.../....X.../....X...' },
  { kinds: 5, goals: 'ice,crates', rows: '......../......../......../..xxxx../.ixIIxi./.ixIIxi./xixxxxix/xx....xx' },
  // Luggage to bring down
  { kinds: 4, goals: 'luggage', rows: '...../...../..L../..0../..0../.012.', opening: 'b6-c6' },
  { kinds: 5, goals: 'luggage', rows: '..L.L../......./......./......./......./#.....#' },
  { kinds: 5, goals: 'luggage', rows: '#.LLL.#/......./......./......./..xxx../.......' },
  { kinds: 5, goals: 'luggage', rows: '.L.L.L./......./......./......./......./.B...B./.......' },
  { kinds: 5, goals: 'luggage', rows: '..L.L../...L.../......./......./#.....#/#.....#/##...##' },
  { kinds: 5, goals: 'ruby22,luggage', rows: '##.L.##/#.....#/......./......./......./......./#.....#/##...##' },
  { kinds: 5, goals: 'luggage', rows: '..L..L../......../......../......../XXXXXXXX/......../......../........' },
  { kinds: 5, goals: 'luggage', rows: 'L.....L/......./......./X.....X/......./.......' },
  { kinds: 5, goals: 'ice,luggage', rows: '...LL.../......../.iiiiii./.iiIIii./.iiiiii./......../#......#' },
  { kinds: 5, goals: 'ice,luggage', rows: '##.LL.##/#.L..L.#/......../......../..iiii../xxiiiixx/#xx..xx#/##....##' },
  // Shaped boards, with all of it
  { kinds: 5, goals: 'ice', rows: '#.....#/......./..i#i../.iiiii./.irtri./#..0..#', opening: 'd6-d5' },
  { kinds: 5, goals: 'ice,luggage', rows: '...LL.../......../#......#/##....##/##iiii##/#iiiiii#/.iiiiii./........' },
  { kinds: 5, goals: 'ice,crates', rows: '##....##/#......#/.ii..ii./.ii##ii./.ii##ii./.ii..ii./#.xxxx.#/##xxxx##' },
  { kinds: 5, goals: 'ice,crates', rows: '...##.../......../iii..iii/iIixxiIi/#iixxii#/.iixxii./...##...' },
  { kinds: 5, goals: 'crates,luggage', rows: '...###.#/.L.##.../......../......../......../xx....xx/#XX..XX#' },
  {
    kinds: 5,
    goals: 'sapphire30,ice',
    rows: '###..###/##....##/#.i..i.#/.ii..ii./#..II..#/#..II..#/#.xxxx.#/#..xx..#',
  },
  { kinds: 5, goals: 'ice,luggage', rows: '.L.#.L./...#.../...#.../..xXx../.iiiii./.iIIIi./#.....#' },
  {
    kinds: 5,
    goals: 'specials7,crates',
    rows: '.#.##.#./......../......../..#..#../......../x......x/Xxx..xxX/XXx##xXX',
  },
  {
    kinds: 5,
    goals: 'crates,luggage',
    rows: '....####/.L...###/...L..##/.......#/x......./Xx....../XXx...../XXXx....',
  },
  { kinds: 5, goals: 'ice,luggage', rows: '#.L..L.#/......../.i.##.i./.ii..ii./.iIiiIi./XXxxxxXX/#iiiiii#/##iiii##' },
];
