import { finish } from '../../../core/contract/coach';
import type { Setup } from '../../../core/contract/rules';
import type { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Rows } from '../coach/stop/places';
import { childrenOf, type Situation, situationOf } from '../coach/stop/situation';
import { Solver } from '../coach/stop/solve';
import { rules } from '../rules';
import { KINDS } from '../rules/pieces';
import { countGaps, EMPTY, RUBBLE, WIDTH } from '../rules/stack';
import type { Goal } from '../rules/state';
import { type Band, carve, drawnRows, hills, isGrounded } from './carve';
import { PLAIN } from './colour';
import { straightChildrenOf } from './players';
import type { IdeaPlan } from './ideas';

/** Well within what a hint may search. */
const NODES = 1500;
const LONGEST_QUEUE = 7;
const TALLEST_STACK = 8;

/** The same whatever colours its plain cells are given. */
export const situationFor = (setup: Setup): Situation =>
  situationOf(unwrap(rules.start(setup.replace(/x(?=[^ ]*( hold)?$)/g, 'O'))));

/** A win that is proven to be the shortest. */
export function shortestWin(
  situation: Situation,
  most = situation.pieces.length,
  expand = childrenOf,
): Situation[] | undefined {
  return finish(new Solver(NODES, expand).shortestWin(expand(situation), most));
}

function queueFor(bands: readonly Band[], { goal, hasHold }: IdeaPlan, random: Random): string {
  const queue = bands.flatMap(({ pieces }) => pieces.map(({ kind }) => kind));
  // The last piece comes early, and has to wait in the hold.
  if (hasHold && (goal === 'fours' || random.below(2) === 0))
    queue.splice(random.below(queue.length - 1), 0, ...queue.splice(-1));
  const spares = random.shuffled(KINDS).slice(0, goal === 'empty' ? 1 : 2);
  return [...queue, ...spares].slice(0, LONGEST_QUEUE).join('');
}

/** What stands on a band. A T-spin's slot needs a ledge, and other buried bands have none. */
function topFor(band: string, isBuried: boolean, goal: Goal, random: Random): Rows {
  if (goal === 'empty' || (isBuried && !band.includes('T'))) return [];
  return hills(random).slice(0, isBuried ? 1 : 2);
}

function draw(rows: Rows, rubbleRows: number): string {
  const filling = (y: number): string => (y < rubbleRows ? RUBBLE : PLAIN);
  const lines = rows.map((word, y) =>
    Array.from({ length: WIDTH }, (_, x) => (word & (1 << x) ? filling(y) : EMPTY)).join(''),
  );
  return lines.reverse().join('/');
}

function setupFor(recipe: string, idea: IdeaPlan, random: Random): Setup | undefined {
  const [plans, more = ''] = recipe.split(' ');
  const goal = more === 'rubble' ? more : idea.goal;
  const bands: Band[] = [];
  let wanted = 0;
  for (const plan of plans.split('/')) {
    // Hills on a band that must go first would be left lying over the next.
    const hasHills = goal === 'rubble' || plans.endsWith(plan);
    let top: Rows = [];
    if (more.includes('/')) top = drawnRows(more);
    else if (hasHills) top = topFor(plan, bands.length > 0, goal, random);
    const overflow = plan[0] === '1' ? 2 : 1;
    const band = carve(plan, top, goal === 'empty' ? 0 : overflow, random);
    if (!band) return undefined;
    bands.push(band);
    if (goal === 'rubble' || goal === 'lines' || /[IT]/.test(plan)) wanted += Number(plan[0]);
  }
  const rows = bands.toReversed().flatMap((band) => band.rows);
  if (!isGrounded(rows) || rows.length > TALLEST_STACK) return undefined;
  const name = goal === 'rubble' || goal === 'empty' ? goal : goal + wanted;
  const drawing = draw(rows, goal === 'rubble' ? wanted : 0);
  const queue = queueFor(bands, idea, random);
  const isDull = /(.).*\1.*\1/.test(queue) || (goal === 'rubble' && countGaps(drawing.split('/').reverse()) < 2);
  return isDull ? undefined : `stop ${name} ${queue} ${drawing}${idea.hasHold ? ' hold' : ''}`;
}

/** The shortest win takes as many pieces as were cut, and a player without the recipe's idea does worse. */
function needsIdea(situation: Situation, recipe: string): boolean {
  const cuts = recipe.split(' ')[0].replace(/[\d/]/g, '');
  if (shortestWin(situation, cuts.length)?.length !== cuts.length) return false;
  if (/[ts]/.test(cuts)) return !shortestWin(situation, cuts.length + 1, straightChildrenOf);
  return situation.goal !== 'fours' || !shortestWin({ ...situation, hasHold: false }, cuts.length + 1);
}

/** A setup with its cells still plain, if this attempt gives one that needs the recipe's idea. */
export function drawSetup(recipe: string, plan: IdeaPlan, random: Random): Setup | undefined {
  const setup = setupFor(recipe, plan, random);
  const situation = setup && situationFor(setup);
  if (!situation || !needsIdea(situation, recipe)) return undefined;
  if (
    plan.dropsOnly &&
    shortestWin(situation)?.length !== shortestWin(situation, undefined, straightChildrenOf)?.length
  )
    return undefined;
  return setup;
}
