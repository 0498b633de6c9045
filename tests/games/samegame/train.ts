// Learns the solver's risks by temporal differences, from seeded games against itself. See docs/internals/samegame.md.
import { writeFileSync } from 'node:fs';
import { Random } from '../../../src/core/random';
import { countShapes } from '../../../src/games/samegame/rules/board';
import { randomBoard } from '../../../src/games/samegame/deal';
import { ColumnEvaluator, WEIGHTS } from '../../../src/games/samegame/coach/solver/evaluator';
import { Columns } from '../../../src/games/samegame/coach/solver/columns';
import { Groups } from '../../../src/games/samegame/coach/solver/groups';
import { MOST_PATTERNS, PATTERNS, patternsOf, RISK_CODE } from '../../../src/games/samegame/coach/solver/patterns';

const GAMES = 20_000;
const SIDE = 15;
const SHAPES = 5;
const FIRST_RATE = 0.1;
const LAST_RATE = 0.015;
const LAMBDA = 0.5;
const RISK_ALONE = { ...Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, 0])), risk: 100 };
const risks = new Float32Array(PATTERNS);
const found = new Int32Array(MOST_PATTERNS);

function safestGroup(row, groups, evaluator) {
  const gains = Array.from({ length: groups.count }, (_, group) => {
    const after = row.slice();
    const last = Math.min(SIDE, groups.remove(after, group) + 1);
    let gain = 0;
    for (let x = Math.max(1, groups.firsts[group] - 1); x <= last; x++) {
      gain += evaluator.valueAt(after, x) - evaluator.valueAt(row, x);
    }
    return gain;
  });
  return gains.indexOf(Math.max(...gains));
}

function patternsIn(columns, row) {
  const patterns = [];
  for (let x = 1; row[x] !== 0; x++) {
    const count = patternsOf(columns, row[x - 1], row[x], row[x + 1], found);
    for (let at = 0; at < count; at++) patterns.push(found[at]);
  }
  return patterns;
}

/** Never touches the commonest shape. Gives the patterns after each move, and how many other tiles were left. */
function playOut(board) {
  const counts = [...countShapes(board)].sort((a, b) => b[1] - a[1]);
  const columns = new Columns(SHAPES);
  const groups = new Groups(columns, SIDE);
  const evaluator = new ColumnEvaluator(columns, RISK_ALONE, risks, 1);
  const row = columns.read(
    board,
    counts.map(([shape]) => shape),
  );
  const game = { turns: [], left: SIDE * SIDE - counts[0][1] };
  for (groups.findAll(row, true); groups.count > 0; groups.findAll(row, true)) {
    const group = safestGroup(row, groups, evaluator);
    groups.remove(row, group);
    game.left -= groups.sizes[group];
    game.turns.push(patternsIn(columns, row));
  }
  return game;
}

function learn({ turns, left }, rate) {
  let target = left;
  for (const patterns of turns.reverse()) {
    const expected = patterns.reduce((sum, pattern) => sum + risks[pattern], 0);
    const nudge = (rate * (target - expected)) / (patterns.length + 30);
    for (const pattern of patterns) risks[pattern] += nudge;
    target = LAMBDA * target + (1 - LAMBDA) * (expected + nudge * patterns.length);
  }
}

/** Clamped to printable characters. */
const formatRisk = (risk) =>
  String.fromCharCode(RISK_CODE.zero + Math.max(-46, Math.min(46, Math.round(risk * RISK_CODE.steps))));

const random = new Random(1_000_000);
for (let game = 0; game < GAMES; game++) {
  const board = randomBoard({ width: SIDE, height: SIDE, shapes: SHAPES }, random);
  learn(playOut(board), FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / GAMES));
}
writeFileSync(
  'src/games/samegame/coach/solver/risks.txt',
  Array.from(risks, formatRisk)
    .join('')
    .replace(/.{1,120}/g, '$&\n'),
);
