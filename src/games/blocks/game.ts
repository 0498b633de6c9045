import * as errors from './locales/errors';
import type { Cue } from '../../core/contract/controls';
import type { Game, Thumbnail, Variant } from '../../core/contract/game';
import { type Choice, SWITCH } from '../../core/contract/options';
import type { Readout } from '../../core/contract/game';
import { stopwatch } from '../../text/readouts';
import type { Time } from '../../core/contract/rules';
import { formatCount, formatScore } from '../../text/format';
import { COLOURS } from './colours';
import { controls, type GestureState } from './controls';
import { HELP } from './help';
import { isMode, MODES } from './rules/modes';
import { rules } from './rules';
import { HEIGHT, WIDTH } from './rules/stack';
import { type BlocksEvent, hasGravity, hasEvent, levelOf, findLock, type State } from './rules/state';
import { endingOf, formatSplit, linesLeft, narrate, progressOf } from './display';

const choices = (...labels: string[]): Choice[] => labels.map((label) => ({ value: label.toLowerCase(), label }));

const count = (label: string, value: number): Readout => ({ label, text: formatCount(value) });

function readouts(state: State, time: Time): Readout[] {
  const { points, lines, pieces } = state.tally;
  const { goal } = MODES[state.mode];
  if (goal === 'lines') return [stopwatch(time), count('To go', linesLeft(state)), count('Pieces', pieces)];
  if (goal === 'rubble') return [count('Pieces', pieces), count('To go', linesLeft(state))];
  const last = hasGravity(state) ? count('Level', levelOf(state)) : count('Pieces', pieces);
  return [count('Score', points), count('Lines', lines), last];
}

function variant(key: string): Variant {
  const [mode, level] = key.split('-');
  const { name, goal } = isMode(mode) ? MODES[mode] : { name: 'Blocks', goal: 'points' };
  if (goal === 'rubble') return { name, measure: 'Pieces', better: 'lower', ranks: 'wins', format: formatScore };
  if (goal === 'lines') {
    return { name, measure: 'Time', better: 'lower', ranks: 'wins', format: (time) => formatSplit(Number(time)) };
  }
  const detail = level ? `from level ${level}` : undefined;
  return { name, detail, measure: 'Score', better: 'higher', ranks: 'all', format: formatScore };
}

function cue(events: readonly BlocksEvent[]): Cue | undefined {
  const award = findLock(events)?.award;
  if (hasEvent(events, 'level')) return { name: 'advance' };
  if (award && award.points === 0) return { name: 'land' };
  if (award) return { name: award.lines === 4 || award.spin !== 'none' ? 'blast' : 'clear', rise: award.combo };
  if (hasEvent(events, 'rotate') || hasEvent(events, 'hold')) return { name: 'pick' };
  return hasEvent(events, 'shift') ? { name: 'move' } : undefined;
}

function thumbnail({ stack }: State): Thumbnail {
  const height = Math.min(HEIGHT, Math.max(WIDTH, stack.length));
  const cells = Array.from({ length: WIDTH * height }, (_, index) => {
    const colour = COLOURS[stack[height - 1 - Math.floor(index / WIDTH)]?.[index % WIDTH]];
    return colour ? { colour } : undefined;
  });
  return { width: WIDTH, height, cells };
}

export const game: Game<State, BlocksEvent, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      { id: 'marathon', name: MODES.marathon.name, line: 'Hold, spins and combos. Faster every ten lines.' },
      { id: 'classic', name: MODES.classic.name, line: 'Plain: five levels, one preview, no hold.' },
      { id: 'sprint', name: MODES.sprint.name, line: 'Forty lines against the clock.' },
      { id: 'zen', name: MODES.zen.name, line: 'Nothing falls until you drop it, and you can undo.' },
    ],
    dealOptions: [
      { key: 'level', label: 'First level', choices: choices('1', '5', '10'), initial: '1', modes: ['marathon'] },
    ],
    options: [
      { key: 'pads', label: 'On-screen buttons', note: 'Gestures work either way.', choices: SWITCH, initial: 'on' },
      {
        key: 'sensitivity',
        label: 'Drag sensitivity',
        note: 'On Medium, the piece keeps pace with your finger.',
        choices: choices('Low', 'Medium', 'High'),
        initial: 'medium',
      },
      { key: 'repeat', label: 'Repeat when held', choices: choices('Slow', 'Medium', 'Fast'), initial: 'medium' },
    ],
  },
  flow: {
    canUndo: ({ mode }) => mode === 'zen',
    positionKey: ({ tally, mayHold, stack }) => `${tally.pieces} ${mayHold} ${stack.join('')}`,
    pauses: () => true,
    countsDown: hasGravity,
  },
  scoring: {
    variantOf: ({ mode, firstLevel }) => (firstLevel > 1 ? `${mode}-${firstLevel}` : mode),
    variant,
    stats: [
      { key: 'lines', label: 'Most lines', over: 'most', read: ({ tally }) => tally.lines },
      { key: 'fours', label: 'Four-row clears', over: 'total', read: ({ tally }) => tally.fours },
      { key: 'spins', label: 'T-spins', over: 'total', read: ({ tally }) => tally.spins },
      { key: 'combo', label: 'Longest combo', over: 'most', read: ({ tally }) => Math.max(0, tally.longestRun - 1) },
    ],
  },
  display: {
    help: HELP,
    lesson: 'Drag to move, tap to rotate, flick down to drop.',
    errors,
    readouts,
    progress: progressOf,
    narrate,
    cue,
    ending: endingOf,
    thumbnail,
  },
  coaching: [],
};
