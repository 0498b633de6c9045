// Makes a new game's first sixty stops, with the loop and the makers that the app uses past them.
import { finish } from '../src/core/contract/coach';
import { REGIONS, regionsBefore, type Stop, TERMINUS } from '../src/core/contract/journey';
import { hashText, Random } from '../src/core/random';
import { between, rhythmAt } from '../src/core/stops/levels';
import { makeStop } from '../src/core/stops/make-stop';
import { loadMaker } from '../src/worker/game-loaders';

/** Each region has its own idea, and the level rises along the line. The same seed gives the same stops. */
export async function* makeStops(game: string, first: number, last: number, seed: number): AsyncGenerator<Stop> {
  const maker = await loadMaker(game);
  const setups: string[] = [];
  for (let number = first; number <= last; number++) {
    const level = between(0.1, 0.8, Math.min(1, number / TERMINUS)) + rhythmAt(number);
    const slot = { idea: regionsBefore(number) % REGIONS.length, level };
    const stop = finish(makeStop(maker, slot, setups, new Random(hashText(`${seed} ${number}`))));
    setups.push(stop.setup);
    yield stop;
  }
}
