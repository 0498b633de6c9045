import { advance, begin, makeMove } from '../../../src/core/engine/replay';
import { unwrap } from '../../../src/core/result';
import { freshFall, fallInterval } from '../../../src/games/blocks/rules/fall';
import { rules } from '../../../src/games/blocks/rules';
import { entering } from '../../../src/games/blocks/rules/stack';

export const start = (setup = 'zen 1') => unwrap(begin(rules, setup)).state;

/** A stack drawn top row first. */
export const stackOf = (drawing) => drawing.split(/\s+/).filter(Boolean).reverse();

/** A state with a chosen stack and piece. The piece is a letter, or a whole piece to place it by hand. */
export function scene(drawing, piece, setup = 'zen 1') {
  const state = start(setup);
  const stack = stackOf(drawing);
  const placed = typeof piece === 'string' ? entering(stack, piece) : piece;
  return { ...state, stack, piece: placed, fall: freshFall(stack, placed, 0, fallInterval(state)) };
}

/** Plays moves, and waits for as many milliseconds as each number says. Throws on an illegal move. */
export function run(state, script) {
  let snapshot = { state, time: state.since, cursor: 0 };
  const events = [];
  const note = (step) => events.push(...step.events);
  for (const word of script.split(' ')) {
    const isWait = /^\d/.test(word);
    snapshot = isWait
      ? advance(rules, snapshot, snapshot.time + Number(word), note)
      : makeMove(rules, snapshot, word, note);
    if (!snapshot) throw new Error(`${word} is illegal`);
  }
  return { ...snapshot.state, locks: events.filter(({ kind }) => kind === 'lock'), events };
}
