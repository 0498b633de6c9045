import type { Dealer, Search } from '../../core/contract/coach';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { BOOK, ENGLISH_START } from './rules';
import { allLines, HOLE, isLegal, type Jump, PEG } from './rules/board';
import { chosenProblem } from './rules/book';
import { formatPosition } from './rules/notation';
import { type Grade, GRADES, STARTS } from './rules/starts';

const CANDIDATES = 9;
const RANDOM_GAMES = 60;

/** More pegs make a puzzle longer; its place among the candidates, easiest first, makes it less forgiving. */
const RECIPES: Record<Grade, { pegs: number; place: number }> = {
  easy: { pegs: 8, place: 2 },
  medium: { pegs: 12, place: 4 },
  hard: { pegs: 17, place: CANDIDATES - 1 },
};

const LINES = allLines(ENGLISH_START);

function flip(cells: string[], { from, over, to }: Jump): void {
  for (const index of [from, over, to]) cells[index] = cells[index] === PEG ? HOLE : PEG;
}

/** Plays backwards from one peg in the goal hole, so the way back wins. */
function playBackwards(pegs: number, random: Random): string[] {
  const cells = Array.from(ENGLISH_START.cells, (cell, index) =>
    index === ENGLISH_START.finish ? PEG : cell.replace(PEG, HOLE),
  );
  for (let count = 1; count < pegs; count++) {
    const undoable = LINES.filter(
      ({ from, over, to }) => cells[from] === HOLE && cells[over] === HOLE && cells[to] === PEG,
    );
    if (undoable.length === 0) return playBackwards(pegs, random);
    flip(cells, random.pick(undoable));
  }
  return cells;
}

/** How many jumps random play manages in all: the more, the more forgiving the position. */
function randomJumps(start: readonly string[], random: Random): number {
  let made = 0;
  for (let game = 0; game < RANDOM_GAMES; game++) {
    const cells = [...start];
    const legal = (): Jump[] => LINES.filter((line) => isLegal(cells, line));
    for (let jumps = legal(); jumps.length > 0; jumps = legal(), made++) flip(cells, random.pick(jumps));
  }
  return made;
}

function* puzzle(grade: Grade, random: Random): Search<Setup> {
  const { pegs, place } = RECIPES[grade];
  const candidates: { cells: string; ease: number }[] = [];
  while (candidates.length < CANDIDATES) {
    const cells = playBackwards(pegs, random);
    candidates.push({ cells: cells.join(''), ease: randomJumps(cells, random) });
    yield candidates.length / CANDIDATES;
  }
  const { cells } = candidates.sort((a, b) => b.ease - a.ease)[place];
  return `${grade} ${formatPosition({ ...ENGLISH_START, cells })}`;
}

export const dealer: Dealer = {
  *deal(prefs, random) {
    const { mode, grade, pattern } = prefs;
    if (mode === BOOK) return { setup: `${BOOK} ${chosenProblem(prefs).id}` };
    const start = STARTS.find(({ id }) => id === (mode === 'pattern' ? pattern : mode));
    return { setup: start?.position ?? (yield* puzzle(GRADES.find((name) => name === grade) ?? 'easy', random)) };
  },
  *daily(random) {
    return { setup: yield* puzzle('medium', random), target: 1n };
  },
};
