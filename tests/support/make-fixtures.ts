import { mkdirSync, writeFileSync } from 'node:fs';
import { formatBackup } from '../../src/core/exchange/backup';
import { finish } from '../../src/core/contract/coach';
import { formatShare } from '../../src/core/exchange/link';
import { unplayed } from '../../src/core/engine/replay';
import { storedPlayOf } from '../../src/core/records/change';
import { SavedPlay } from '../../src/core/records/saved-play';
import { newPlayer } from '../../src/core/records/player';
import { hashText, Random } from '../../src/core/random';
import { RECORD_FORMAT } from '../../src/core/records/summary';
import { sideOf } from '../../src/core/results/counting';
import { makeStop } from '../../src/core/stops/make-stop';
import { UPGRADES } from '../../src/platform/storage/database';
import { unwrap } from '../../src/core/result';
import { envOn, tracked } from './counter';
import { endOf } from './expected';
import { dealt, followCoach, GAMES, MODES, payloadOf, playAtRandom } from './games';
import { makerOf } from './simulation';

const DATE = '2026-01-15';
const NOON = Date.UTC(2026, 0, 15, 12);
const PHOTO = { player: 'zoe', type: 'image/jpeg', at: NOON };

/** Writes tests/fixtures/format-N for today's formats. It fails if that folder exists: released fixtures never change. */
export function makeFixtures(photo, set = `format-${RECORD_FORMAT}`) {
  const folder = `tests/fixtures/${set}`;
  mkdirSync(folder);
  const env = envOn('fixture', NOON);
  const players = [
    { ...newPlayer('zoe', 'Zoë, "李" 🚂', NOON), settings: { 'app.language': 'ja', 'app.clear': 'on' } },
    { ...newPlayer('bo', '=Bo', NOON), settings: { 'app.theme': 'night' }, aliases: ['bo-elsewhere'] },
  ];
  const plays = [];
  const add = (
    name,
    entry,
    setup,
    seed,
    { player = players[0], occasion = { kind: 'ordinary' }, isOwn = false, turns = 40 } = {},
  ) => {
    const open = tracked(
      unwrap(
        SavedPlay.start(
          entry.game,
          { player: player.id, game: entry.id, occasion, isOwn, history: unplayed(setup) },
          env,
        ),
      ),
    );
    // The coach reaches what chance would not, and chance what the coach would not.
    followCoach(entry, open.play, turns, seed);
    playAtRandom(entry, open.play, seed, 150);
    open.update();
    if (occasion.kind === 'ordinary') player.current[entry.id] = player.last = open.id;
    plays.push({ name, open });
    return open;
  };

  MODES.forEach((mode, seed) => add(mode.name, mode, dealt(mode, seed).setup, seed));
  for (const { id, game, dealer } of GAMES) {
    const entry = MODES.find((mode) => mode.id === id);
    const { setup, target } = finish(dealer.daily(new Random(hashText(`${DATE} ${id}`)), DATE));
    const daily = add(`${id} daily`, entry, setup, 1, {
      occasion: { kind: 'daily', date: DATE, target: String(target), zone: 60 },
    });
    add(`${id} challenge`, entry, setup, 2, {
      player: players[1],
      occasion: { kind: 'challenge', rival: sideOf(daily.summary, players[0].name) },
    });
    const continuation = game.flow.continuation?.(
      plays.find(({ name }) => name === entry.name).open.play.snapshot.state,
    );
    if (continuation) add(`${id} continuation`, entry, continuation.setup, 3);
    const { id: stop, setup: puzzle, marks } = entry.journey.stops[34];
    add(`${id} stop`, entry, puzzle, 7, { occasion: { kind: 'stop', stop, number: 35, marks } });
    const ideas = [3, ...(entry.journey.laterLessons ?? []).map((_, index) => 6 + index)];
    for (const [index, idea] of ideas.entries()) {
      const slot = { idea, level: 0.4, isLesson: index > 0 };
      const laid = finish(makeStop(makerOf(id), slot, [], new Random(idea)));
      const made = { idea, line: laid.line, isLesson: slot.isLesson };
      const occasion = { kind: 'stop', stop: laid.id, number: 61 + index, marks: laid.marks, made };
      const { saved } = add(`${id} made stop ${idea}`, entry, laid.setup, 7, { occasion });
      const postcard = { at: NOON + plays.length, zone: 60, seed: plays.length, seconds: 840, puzzles: 5, km: 412 };
      saved.amend({ postcard: { ...postcard, livery: 'green', stars: { [id]: 3 } } });
    }
    add(`${id} match`, entry, setup, 9, { player: players[1], occasion: { kind: 'match', code: '204817' } });
    add(`${id} long`, entry, dealt(entry, 6).setup, 6, { turns: 400 });
    if (!entry.positions) continue;
    const own = add(
      `${id} own position, undone`,
      entry,
      unwrap(entry.positions.read(entry.positions.example, entry.prefs)),
      4,
      { player: players[1], isOwn: true },
    );
    own.play.rewind(own.play.snapshot.cursor - 1);
    own.saved.noteHelp('undos');
    const occasion = { kind: 'puzzle', turns: 2, rating: 900, source: own.id };
    add(`${id} puzzle`, entry, own.play.setup, 8, { occasion, isOwn: true, turns: 2 }).saved.judge(true);
    const inRun = { kind: 'puzzle', turns: 2, rating: 500, run: 'first-run' };
    add(`${id} puzzle in a run`, entry, own.play.setup, 8, { occasion: inRun, isOwn: true, turns: 2 }).saved.judge(
      true,
    );
    add(`${id} practice`, entry, setup, 5, { occasion: { kind: 'practice' } });
  }

  const changes = plays.map(({ open }) => open.draft().change);
  const duels = changes.flatMap(({ duel }) => duel ?? []);
  const write = (name, text) => writeFileSync(`${folder}/${name}.json`, text);
  const rows = (items) => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  const stores = {
    meta: [
      ['active', 'zoe'],
      ['device', 'fixture'],
      ['edited', NOON],
    ],
    players: players.map((player) => [player.id, player]),
    photos: [['zoe', { ...PHOTO, bytes: [...photo] }]],
    plays: changes.map(({ summary }) => [summary.id, summary]),
    bodies: changes.map(({ summary: { id }, setup }) => [id, { id, setup }]),
    chunks: changes.flatMap(({ summary, chunks }) => chunks.map((chunk, index) => [[summary.id, index], chunk])),
    duels: duels.map((duel) => [duel.id, duel]),
  };
  write(
    'database',
    `{"version":${UPGRADES.length},"stores":{\n${Object.entries(stores)
      .map(([name, items]) => `"${name}":${rows(items)}`)
      .join(',\n')}\n}}\n`,
  );
  write('parting', `${JSON.stringify({ ...changes[0], checkpoint: undefined })}\n`);
  write('household-parting', `${JSON.stringify({ players, notes: { active: 'bo' }, edited: NOON })}\n`);
  const head = { active: 'zoe', players, duels, photos: [{ ...PHOTO, base64: photo.toString('base64') }] };
  write('backup', formatBackup(head, changes.map(storedPlayOf), NOON)[0].join(''));
  const expected = plays.map(({ name, open }) => ({
    name,
    id: open.id,
    game: open.summary.game,
    ...endOf(open.saved.game, open.play.snapshot.state),
  }));
  write('expected', `${rows(expected)}\n`);
  const links = plays.map(
    ({
      open: {
        id,
        saved: { game },
        play,
        summary,
      },
    }) => {
      const { rival } = summary.occasion;
      const payload = {
        ...payloadOf(summary.game, game, play),
        play: id,
        player: summary.player,
        answers: rival && { play: rival.play, result: rival },
      };
      return {
        id,
        game: summary.game,
        code: formatShare(game, payload),
        unverified: formatShare(game, { ...payload, claim: summary }),
      };
    },
  );
  write('links', `${rows(links)}\n`);
}
