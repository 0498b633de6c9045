import type { Cue } from '../../core/contract/controls';
import type { Display, Narration, Readout } from '../../core/contract/game';
import type { Time } from '../../core/contract/rules';
import { PALETTE } from '../../core/palette';
import * as shared from '../../locales/game';
import { formatClock, formatCount } from '../../text/format';
import { countdown } from '../../text/readouts';
import * as errors from './locales/errors';
import * as t from './locales/game';
import { isSpecial, type Jewel, kindOf, PRISM, SIZE, specialOf } from './rules/board';
import { isTimed, LAST_STATION, LEVEL_TIME, scoreAt, swapLimit } from './rules/modes';
import { nameOf } from './rules/notation';
import type { JewelsEvent, State, WaveEvent } from './rules/state';

const { coral, amber, teal, blue, violet, lime, cream } = PALETTE;
const COLOURS = [coral, amber, teal, blue, violet, lime, cream, '#FFFFFF'];
const KIND_NAMES = [t.ruby, t.topaz, t.emerald, t.sapphire, t.amethyst, t.peridot, t.pearl, t.prism];

export const colourOf = (jewel: Jewel): string => COLOURS[kindOf(jewel)];

export const stationName = (station: number): string => t.stationName({ station });

export function describeJewel(jewel: Jewel): string {
  const kind = KIND_NAMES[kindOf(jewel)]();
  return isSpecial(jewel) && jewel !== PRISM ? t.specialJewel({ kind, special: specialOf(jewel) }) : kind;
}

const figure = (label: string, value: number): Readout => ({ label, text: formatCount(value) });

function readouts({ config, score, level, swaps, deadline }: State, time: Time): Readout[] {
  const points = figure(shared.score(), score);
  if (isTimed(config)) {
    const waiting = { label: shared.time(), text: formatClock(LEVEL_TIME) };
    return [points, figure(t.level(), level), deadline === undefined ? waiting : countdown(time, deadline)];
  }
  if (config.mode === 'relaxed')
    return [points, { label: t.station(), text: `${level - 1}/${LAST_STATION}` }, figure(t.swaps(), swaps)];
  const left = figure(t.swapsLeft(), swapLimit(config) - swaps);
  return config.mode === 'daily' ? [points, left, figure(t.target(), config.target)] : [points, left];
}

function progress({ config, level, swaps }: State): string {
  if (isTimed(config)) return t.levelProgress({ level });
  return config.mode === 'relaxed' ? stationName(level - 1) : t.swapsProgress({ count: swapLimit(config) - swaps });
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

const has = (events: readonly JewelsEvent[], kind: JewelsEvent['kind']): boolean =>
  events.some((event) => event.kind === kind);

const lastWave = (events: readonly JewelsEvent[]): WaveEvent | undefined =>
  events.findLast((event) => event.kind === 'wave');

const describeWave = ({ multiplier, points, bursts, specials }: WaveEvent): string =>
  sentences(
    multiplier > 1
      ? t.cascadeWave({ multiplier, points: points * multiplier })
      : t.wave({ shape: bursts[0]?.shape, points }),
    ...specials.map(({ jewel, cell }) => t.specialMade({ special: specialOf(jewel), cell: nameOf(cell) })),
  );

function describeScore({ config, score, level, swaps, phase }: State): string {
  const [count, points] = [swapLimit(config) - swaps, scoreAt(config, level) - score];
  const ahead = count < Infinity ? t.swapsToGo({ count }) : t.pointsToGo({ points, station: stationName(level) });
  return sentences(t.scoreNow({ score }), phase === 'open' && ahead);
}

const describeArrival = ({ config, level }: State): string =>
  sentences(t.arrived({ station: stationName(level - 1) }), isTimed(config) && t.nextLevel({ level }));

function describeTurn(state: State): string {
  const { turn, level, deadline, score } = state;
  if (level > turn.level && deadline === undefined) return describeArrival(state);
  return (turn.multiplier > 1 ? t.cascadePoints : t.turnPoints)({ ...turn, points: score - turn.score });
}

function narrate(events: readonly JewelsEvent[], state: State): Narration | undefined {
  if (has(events, 'shuffle')) return { text: t.reshuffled(), detail: describeScore(state) };
  if (has(events, 'timeUp')) return { text: sentences(t.timeUp(), state.phase === 'closing' && t.cascadeCounts()) };
  if (has(events, 'settle')) return { text: describeTurn(state), detail: describeScore(state) };
  if (has(events, 'arrive')) return { text: describeArrival(state) };
  const wave = lastWave(events);
  return wave && { text: describeWave(wave) };
}

function cue(events: readonly JewelsEvent[]): Cue | undefined {
  if (has(events, 'arrive')) return { name: 'advance' };
  if (has(events, 'shuffle')) return { name: 'move' };
  const wave = lastWave(events);
  return wave && { name: wave.bursts.length > 0 ? 'blast' : 'clear', rise: wave.multiplier - 1 };
}

function endingTitle({ config, score }: State): string {
  if (config.mode === 'daily') return score >= config.target ? t.targetReached() : t.targetMissed();
  return isTimed(config) ? t.outOfTime() : config.mode === 'relaxed' ? t.relaxedOver() : t.thirtyOver();
}

function endingText({ config, level, score, swaps, longestCascade }: State): string {
  const result = isTimed(config)
    ? t.timedResult({ level, points: scoreAt(config, level) - score, station: stationName(level) })
    : t.untimedResult({ score, count: swaps });
  return sentences(result, longestCascade > 1 && t.cascadeResult({ multiplier: longestCascade }));
}

export const display: Display<State, JewelsEvent> = {
  help: [
    { title: t.swapTitle(), text: t.swapHelp() },
    { title: t.cascadesTitle(), text: t.cascadesHelp() },
    { title: t.specialsTitle(), text: t.specialsHelp() },
    { title: t.stationsTitle(), text: t.stationsHelp() },
    { title: t.keyboardTitle(), text: t.keyboardHelp() },
  ],
  lesson: t.lesson(),
  errors,
  readouts,
  progress,
  narrate,
  cue,
  ending: (state) => ({ title: endingTitle(state), text: endingText(state) }),
  thumbnail: ({ board }) => ({ ...SIZE, cells: board.map((jewel) => ({ colour: colourOf(jewel), round: true })) }),
};
