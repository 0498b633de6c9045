// The one place that says what is in which chunk. It follows the imports, so a new file needs no line here.
//
//   app            the shell, the play screen, and whatever two games share
//   GAME           a game's rules and view
//   home           Home
//   scenery        every view, picture, poster and map
//   later          the other screens, the sheets, sound and rarer input
//   GAME-extras    a game's choreography, help, stops, play for two, coach's words and reader of positions
//   shared         the overlay, what only stops, puzzles and play for two need, and what the extras share with each other or a screen
//
// Each request costs a slow phone about 10 ms, so there are few.
import { existsSync } from 'node:fs';

const FIRST_MODULES = [
  [/\/index\.html$/, () => 'app'],
  [/\/src\/games\/(\w+)\/index\.ts$/, (game) => game],
  [/\/src\/games\/(\w+)\/extras\.ts$/, (game) => `${game}-extras`],
  [/\/src\/app\/exercises\.ts$/, () => 'shared'],
  [/\/src\/app\/two\/index\.ts$/, () => 'shared'],
  [/\/src\/board\/overlay\/index\.ts$/, () => 'shared'],
  [/\/HomeScreen\.tsx$/, () => 'home'],
  [/\/src\/ui\/scenery\/index\.ts$/, () => 'scenery'],
  [/\/src\/ui\/later\.ts$/, () => 'later'],
];

const isExtras = (chunk) => chunk.endsWith('-extras');

const isLater = (chunk) => isExtras(chunk) || ['later', 'shared', 'scenery'].includes(chunk);

/** The bundle of words that is fetched with a chunk. */
export function wordsFor(chunk) {
  if (isLater(chunk)) return 'later';
  return existsSync(`src/games/${chunk}`) ? chunk : 'first';
}

/** The chunks whose first modules lead to this one through static imports. */
function usersOf(id, graph) {
  const importers = new Set([id]);
  for (const module of importers) for (const importer of graph.getModuleInfo(module).importers) importers.add(importer);
  return [...importers].flatMap((module) =>
    FIRST_MODULES.flatMap(([pattern, nameOf]) => (pattern.test(module) ? nameOf(pattern.exec(module)[1]) : [])),
  );
}

/** Undefined for a library that is imported when it is needed, which gets a chunk of its own. */
export function chunkOf(id, graph) {
  const users = [...new Set(usersOf(id, graph))];
  if (users.length <= 1) return users[0];
  const first = users.filter((chunk) => !isLater(chunk));
  if (first.length === 0) return users.includes('scenery') ? 'scenery' : 'shared';
  // A chunk may serve one that is always fetched after it.
  const follower = first[0] === 'home' ? 'later' : `${first[0]}-extras`;
  return users.every((chunk) => chunk === first[0] || chunk === follower) ? first[0] : 'app';
}
