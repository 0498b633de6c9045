// Composes a stop's board and goals from its idea: an outline, and one or two layers on it.
import type { Point, Size } from '../../../core/cell';
import type { Slot } from '../../../core/contract/stop-maker';
import type { Random } from '../../../core/random';
import { countBetween } from '../../../core/stops/levels';
import { type Idea, IDEAS } from '../ideas';
import { TARGETS } from '../rules/goals';
import { FIGURES, figureOf, HEAPS, outlineFor, placeIn } from './figures';

/**
 * In its rows, `.` is any jewel; `i` and `I` are any jewel on ice and on thick ice; `B` and `C` are a blast and a cross.
 * The rest are as in a setup.
 */
export interface Design {
  readonly kinds: number;
  /** As in a setup. */
  readonly goals: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** What stands before each row. */
  readonly belts: readonly string[];
}

/** A design while it is being drawn. */
interface Sheet extends Design, Size {
  readonly goals: string[];
  readonly rows: string[][];
  readonly belts: string[];
  /** How much of each thing there is, from 0 to 1. Two layers each have less than one alone. */
  readonly amount: number;
  readonly random: Random;
}

type Layer = (sheet: Sheet) => void;

/** Jewels must be able to fall in over whatever is fixed. */
const OPEN_ROWS = 2;
const COMBINED_FROM = 0.3;

const countOf = ({ amount, random }: Sheet, least: number, most: number): number =>
  countBetween(least, most, amount, random);

const freeCells = ({ rows, belts }: Sheet, fromRow = 0): Point[] =>
  rows.flatMap((row, y) => row.flatMap((mark, x) => (mark === '.' && y >= fromRow && !belts[y] ? [{ x, y }] : [])));

function mark({ rows }: Sheet, cells: readonly Point[], symbol: string): void {
  for (const { x, y } of cells) rows[y][x] = symbol;
}

/** Ice, crates or ivy. On a harder board, the heart of the figure takes two hits. */
const cover =
  (target: string, symbols: string, figures: typeof FIGURES, least: number, most: number): Layer =>
  (sheet) => {
    const figure = sheet.random.pick(figures);
    const cells = figureOf(
      figure,
      sheet,
      freeCells(sheet, OPEN_ROWS - Number(target === 'ice')),
      countOf(sheet, least, most),
    );
    const strong = Math.floor(cells.length * (sheet.amount - 0.35));
    mark(sheet, cells, symbols[0]);
    if (strong > 1) mark(sheet, figureOf(figure, sheet, cells, strong), symbols[1]);
    sheet.goals.push(target + cells.length);
  };

const ice = cover('ice', 'iI', FIGURES, 5, 28);
const crates = cover('crates', 'xX', HEAPS, 5, 18);
const ivy = cover('ivy', 'YY', HEAPS, 6, 20);

const collect: Layer = (sheet) => {
  const kinds = TARGETS.slice(0, 4).filter((kind) => !sheet.goals.some((goal) => goal.startsWith(kind)));
  sheet.goals.push(sheet.random.pick(kinds) + countOf(sheet, 14, 40));
};

/** An easy board has its specials ready, and a hard one has to make them. */
const specials: Layer = (sheet) => {
  const { random } = sheet;
  const given = countOf(sheet, 4, 0);
  if (given > 1)
    mark(sheet, figureOf(random.pick(FIGURES), sheet, freeCells(sheet, 1), given), random.pick(['B', 'C']));
  sheet.goals.push(`specials${countOf(sheet, 4, 9)}`);
};

/** It starts higher on a harder board, and over the middle, where every column reaches the bottom. */
const luggage: Layer = (sheet) => {
  const { random } = sheet;
  const row = Math.max(0, countOf(sheet, sheet.height - 4, -2));
  const inner = freeCells(sheet).filter((cell) => placeIn(sheet, cell).side >= 2 - Number(sheet.amount > 0.5));
  const column = random.below(2);
  const figure = ({ top, across }: ReturnType<typeof placeIn>): number =>
    2 * Math.abs(top - row) + Math.abs(across - column);
  const cells = figureOf(figure, sheet, inner, countOf(sheet, 1.5, 4));
  mark(sheet, cells, 'L');
  sheet.goals.push(`luggage${cells.length}`);
};

/** A second runs the other way. */
function addConveyors(sheet: Sheet): void {
  const { belts, height, random } = sheet;
  const ways = random.shuffled(['<', '>']).slice(0, countOf(sheet, 1, 2.6));
  const row = 1 + random.below(height - 4);
  const gap = 1 + random.below(2);
  ways.forEach((way, index) => (belts[row + index * gap] = way));
}

/** For each idea, what its first layer may be, and what may be combined with it. */
const LAYERS: Readonly<Record<Idea, readonly [readonly Layer[], readonly Layer[]]>> = {
  match: [[collect], [collect]],
  specials: [[specials], [collect]],
  ice: [[ice], [collect, specials]],
  crates: [[crates], [collect, ice]],
  luggage: [[luggage], [collect, ice, crates]],
  shapes: [
    [ice, crates],
    [collect, specials],
  ],
  ivy: [[ivy], [collect, ice, luggage, specials]],
  conveyor: [
    [collect, ice, crates, luggage, ivy],
    [collect, specials],
  ],
};

export function designFor({ idea: index, level, isLesson }: Slot, random: Random): Design {
  const idea = IDEAS[index];
  const isCombined = !isLesson && level > COMBINED_FROM && random.below(100) < 70 * level;
  const side = (): number => Math.min(8, countBetween(idea === 'shapes' ? 7 : 6.2, 8.6, level, random));
  const size = { width: side(), height: side() };
  const isCut = outlineFor(size, idea === 'shapes', random);
  const sheet: Sheet = {
    ...size,
    kinds: countBetween(4.5, 5.7, level, random),
    goals: [],
    rows: Array.from({ length: size.height }, (_, y) =>
      Array.from({ length: size.width }, (__, x) => (isCut({ x, y }) ? '#' : '.')),
    ),
    belts: Array<string>(size.height).fill(''),
    amount: isCombined ? 0.6 * level : level,
    random,
  };
  const [firsts, seconds] = LAYERS[idea];
  if (idea === 'conveyor') addConveyors(sheet);
  (isLesson ? firsts[0] : random.pick(firsts))(sheet);
  if (isCombined) random.pick(seconds)(sheet);
  return sheet;
}
