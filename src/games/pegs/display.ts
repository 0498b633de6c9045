import type { Display, Swatch } from '../../core/contract/game';
import { PALETTE } from '../../core/palette';
import { stopwatch } from '../../text/readouts';
import * as errors from './locales/errors';
import * as t from './locales/game';
import { isPerfect, type State } from './rules';
import { HOLE, holeName, type Jump, jumpsFrom, PEG } from './rules/board';

export const SWATCHES: Record<string, Swatch> = {
  [PEG]: { colour: PALETTE.teal, round: true },
  [HOLE]: { colour: PALETTE.slate, round: true },
};

/** A message's selector cannot hold a hyphen. */
export const startName = (id: string): string => t.startName({ id: id.replace('-', '') });

/** Where a peg can jump to, as "c1 or e3", or empty. */
export const targetsOf = (state: State, peg: number): string =>
  jumpsFrom(state, peg)
    .map(({ to }) => holeName(state, to))
    .reduce((first, second) => (first ? t.either({ first, second }) : second), '');

function ending(state: State): { title: string; text: string } {
  if (state.pegs > 1) return { title: t.overTitle(state), text: state.pegs <= 3 ? t.nearMiss() : t.over() };
  if (isPerfect(state)) return { title: t.perfectTitle(), text: t.perfect() };
  return { title: t.wonTitle(), text: state.finish === undefined ? t.won(state) : t.wonOffGoal(state) };
}

export const display: Display<State, Jump> = {
  help: [
    { title: t.aimTitle(), text: t.aimHelp() },
    { title: t.jumpTitle(), text: t.jumpHelp() },
    { title: t.tipTitle(), text: t.tipHelp() },
    { title: t.keyboardTitle(), text: t.keyboardHelp() },
  ],
  lesson: t.lesson(),
  errors,
  readouts: ({ pegs, jumps }, time) => [
    { label: t.pegs(), text: String(pegs) },
    { label: t.jumps(), text: String(jumps) },
    stopwatch(time),
  ],
  progress: t.progress,
  narrate(events, state) {
    const jump = events.at(-1);
    if (!jump) return undefined;
    const [from, over, to] = [jump.from, jump.over, jump.to].map((index) => holeName(state, index));
    return { text: '', detail: t.jumped({ from, over, to, pegs: state.pegs }) };
  },
  cue: (events) => (events.length > 0 ? { name: 'land' } : undefined),
  ending,
  thumbnail: ({ width, height, cells }) => ({ width, height, cells: Array.from(cells, (cell) => SWATCHES[cell]) }),
};
