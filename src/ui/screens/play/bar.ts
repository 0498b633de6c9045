import type { Action } from '../../components/Action';
import type { CommandName, Commands } from './commands';
import type { PlayContext } from './context';

/** With More, that makes four. */
const MOST = 3;
const BY_USE: readonly CommandName[] = ['pause', 'undo', 'hint', 'skip', 'new', 'restart'];
/** Where the game runs on by itself, a thumb that misses a pad must find nothing that ends it. */
const WHILE_LIVE: readonly CommandName[] = ['pause'];

/** Splits commands between the bar and the sheet that More opens. Under a result there is no bar. */
export function splitCommands(
  { live: { controller } }: PlayContext,
  commands: Commands,
  hasResult: boolean,
): { inBar: Action[]; underMore: Action[] } {
  const { flow } = controller.game;
  const wanted = flow.countsDown?.(controller.state) ? WHILE_LIVE : BY_USE;
  const inBar = hasResult ? [] : wanted.flatMap((name) => commands[name] ?? []).slice(0, MOST);
  const underMore = Object.values(commands).filter(
    (action) => !inBar.includes(action) && !(hasResult && action.disabled),
  );
  return { inBar, underMore };
}
