import { type Region, REGIONS } from '../../core/contract/journey';
import { Random } from '../../core/random';
import { freshSeed } from '../device/random';
import { composeVerse, type Note } from './composer';
import type { Mixer } from './mixer';
import { TUNES } from './tunes';

/** In seconds. A bar is handed to the mixer this long before it is due, so a busy page does not make it late. */
const LEAD = 0.3;
const FADE = 0.08;
/** Where no region is asked for, the train moves on to the next after this many. */
const VERSES_IN_REGION = 4;

/** Plays from when it is made until it is stopped, waking once a bar. */
export class Music {
  readonly #mixer: Mixer;
  readonly #output: GainNode;
  readonly #random = new Random(freshSeed());
  readonly #wanted: () => Region | undefined;
  #region: Region;
  #bars: Note[][] = [];
  #verses = 0;
  #nextBarAt = 0;
  #timer: number | undefined;

  constructor(mixer: Mixer, wanted: () => Region | undefined) {
    this.#mixer = mixer;
    this.#wanted = wanted;
    this.#region = this.#random.pick(REGIONS);
    this.#output = new GainNode(mixer.context);
    this.#output.connect(mixer.input);
    this.#playBar();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#output.gain.setTargetAtTime(0, this.#mixer.context.currentTime, FADE);
  }

  #nextRegion(): Region {
    const isDue = this.#bars.length === 0 && this.#verses >= VERSES_IN_REGION;
    const onward = REGIONS[(REGIONS.indexOf(this.#region) + 1) % REGIONS.length];
    return this.#wanted() ?? (isDue ? onward : this.#region);
  }

  #nextBar(): Note[] {
    const region = this.#nextRegion();
    if (region !== this.#region) {
      this.#region = region;
      this.#bars = [];
      this.#verses = 0;
    }
    if (this.#bars.length === 0) {
      this.#bars = composeVerse(TUNES[region], this.#random);
      this.#verses++;
    }
    return this.#bars.shift() ?? [];
  }

  #playBar(): void {
    const now = this.#mixer.context.currentTime;
    const notes = this.#nextBar();
    const { stepSeconds, stepsInBar } = TUNES[this.#region];
    const start = Math.max(this.#nextBarAt, now + FADE);
    for (const { voice, step, note, gain } of notes) {
      this.#mixer.play(voice, { at: start + step * stepSeconds, note, gain }, this.#output);
    }
    this.#nextBarAt = start + stepsInBar * stepSeconds;
    this.#timer = window.setTimeout(() => this.#playBar(), (this.#nextBarAt - LEAD - now) * 1000);
  }
}
