import { openApp } from '../../src/app/app';
import { backupFiles, importBackup, readBackup } from '../../src/app/exchange/backup';
import { openGame } from '../../src/app/kinds/ordinary';
import { openToPlay, setCurrent } from '../../src/app/plays/resume-play';
import { cellName } from '../../src/core/cell';
import { finish } from '../../src/core/contract/coach';
import { Database } from '../../src/platform/storage/database';
import { searchFor } from '../../src/worker/searches';
import { fakeClock } from './clock';
import { emptyDatabase } from './database';
import { countingContext } from './solver-context';

const ask = async (game, job, given) => finish(await searchFor(game, job, given, countingContext(20)));

/** The application layer on a database of its own, driven as the screens drive it. */
export async function newPhone(database = emptyDatabase(), clock = fakeClock()) {
  const tabs = { post() {}, listen() {} };
  const worker = { ask };
  const app = await openApp({ build: 'test', clock, database, tabs, worker, isUpright: () => true, playFeedback() {} });
  await app.journal.flush();
  const phone = {
    app,
    clock,
    /** The play on screen. */
    saved: undefined,
    live: undefined,
    async show(coming) {
      const { summary } = await coming;
      phone.live?.close();
      clock.pass(1000);
      setCurrent(app, summary);
      phone.live = await openToPlay(app, { summary }, (error) => Promise.reject(error));
      phone.saved = phone.live.saved;
      return phone.live;
    },
    open: (game, position?) => phone.show(openGame(app, game, position)),
    /** Moves have spaces between. */
    play(moves) {
      for (const move of moves.split(' ')) {
        clock.pass(500);
        phone.live.controller.move(move);
      }
      return phone.saved.summary;
    },
    async hint() {
      phone.live.hint();
      while (phone.live.coach.progress.value !== undefined) await new Promise(setImmediate);
      await new Promise(setImmediate);
      return phone.live.controller.status.value.hint;
    },
    /** The move that the board shows as better, as its first and last cells. */
    betterMove() {
      const better = phone.live.controller.scene.value.annotations.find(({ role }) => role === 'better');
      return better?.cells.map(cellName).join('-');
    },
    nextPuzzle: () => phone.live.watcher.guidance().verdict.next.start(),
    /** For a phone that is the last one made, since the browser's storage is global. */
    reload() {
      app.journal.mirror();
      return newPhone(new Database(), clock);
    },
    backup: async () => (await backupFiles(app)).files[0],
    read: (file) => readBackup(app, file, () => {}),
    import: async (file, agreed = []) => importBackup(app, await phone.read(file), new Set(agreed), () => {}),
  };
  return phone;
}
