const PAGES = ['stats', 'history', 'players', 'settings', 'together', 'passport', 'move'] as const;
const GAME_PAGES = ['setup', 'journey', 'train', 'table', 'live'] as const;
const PLAY_SCREENS = ['play', 'replay', 'review', 'watch', 'postcard'] as const;

export type Route =
  | { readonly screen: 'home' | 'missing' | (typeof PAGES)[number] }
  | { readonly screen: 'game'; readonly game: string; readonly position?: string }
  | { readonly screen: 'dailyGame'; readonly game: string; readonly date?: string }
  | { readonly screen: 'daily'; readonly date?: string }
  | { readonly screen: 'setup' | 'journey' | 'table' | 'live'; readonly game: string }
  | { readonly screen: 'train'; readonly game: string }
  | { readonly screen: 'stop'; readonly game: string; readonly number: number }
  /** `ofFinish` asks a replay for the moves of the finish that counts, whatever has been undone since. */
  | { readonly screen: (typeof PLAY_SCREENS)[number]; readonly id: string; readonly ofFinish?: boolean }
  /** As it was typed. */
  | { readonly screen: 'ride'; readonly minutes?: string }
  | { readonly screen: 'match'; readonly code: string }
  | { readonly screen: 'matchGame'; readonly code: string; readonly game: string }
  | { readonly screen: 'shared'; readonly code: string };

/** Text with a broken escape is kept as typed, so that whatever reads it can name the fault. */
function decode(text: string): string {
  const spaced = text.replaceAll('+', ' ');
  try {
    return decodeURIComponent(spaced);
  } catch {
    return spaced;
  }
}

function parameter(query: string, name: string): string | undefined {
  const pair = query.split('&').find((part) => part.startsWith(`${name}=`));
  return pair === undefined ? undefined : decode(pair.slice(name.length + 1));
}

/** A link's code, less the spaces and backslashes that line wraps and Markdown leave in it. */
const findCodeIn = (text: string): string => text.replace(/%20|%5C|[\s\\]/gi, '');

export function parseRoute(hash: string, games: readonly string[]): Route {
  const [path, ...rest] = hash.replace(/^#\/?/, '').split('?');
  const query = rest.join('?');
  const [first = '', second, ...extra] = path.split('/').filter(Boolean);
  const head = first.toLowerCase();
  if (head === 'shared') return { screen: 'shared', code: findCodeIn(second ?? '') };
  if (head === 'match' && /^\d{6}$/.test(second ?? '')) {
    const game = games.find((id) => id === extra.join('/').toLowerCase());
    if (game) return { screen: 'matchGame', code: second, game };
    return extra.length > 0 ? { screen: 'missing' } : { screen: 'match', code: second };
  }
  const game = games.find((id) => id === second?.toLowerCase());
  const isStop = game && head === 'journey' && /^\d{1,9}$/.test(extra.join('/'));
  if (extra.length > 0) return isStop ? { screen: 'stop', game, number: Number(extra[0]) } : { screen: 'missing' };
  if (second === undefined) {
    if (games.includes(head)) return { screen: 'game', game: head, position: parameter(query, 'position') };
    if (head === 'ride') return { screen: head, minutes: parameter(query, 'minutes') };
    if (head === 'daily') return { screen: head, date: parameter(query, 'date') };
    return { screen: head === '' ? 'home' : (PAGES.find((page) => page === head) ?? 'missing') };
  }
  if (game && head === 'daily') return { screen: 'dailyGame', game, date: parameter(query, 'date') };
  const page = GAME_PAGES.find((name) => name === head);
  if (game && page) return { screen: page, game };
  const screen = PLAY_SCREENS.find((name) => name === head);
  return screen ? { screen, id: second, ofFinish: parameter(query, 'of') === 'finish' } : { screen: 'missing' };
}

const query = (name: string, value: string | undefined): string =>
  value === undefined ? '' : `?${name}=${encodeURIComponent(value)}`;

export function formatRoute(route: Route): string {
  if ('id' in route) return `#/${route.screen}/${route.id}${route.ofFinish ? '?of=finish' : ''}`;
  if (route.screen === 'game') return `#/${route.game}${query('position', route.position)}`;
  if (route.screen === 'dailyGame') return `#/daily/${route.game}${query('date', route.date)}`;
  if (route.screen === 'daily') return `#/daily${query('date', route.date)}`;
  if (route.screen === 'ride') return `#/ride${query('minutes', route.minutes)}`;
  if (route.screen === 'matchGame') return `#/match/${route.code}/${route.game}`;
  if (route.screen === 'stop') return `#/journey/${route.game}/${route.number}`;
  if ('game' in route) return `#/${route.screen}/${route.game}`;
  if ('code' in route) return `#/${route.screen}/${route.code}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}
