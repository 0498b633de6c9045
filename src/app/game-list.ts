import type { Message } from '../core/contract/message';
import { TICKET_GAMES } from './games';
import { GAME_IDS, nameOfGame } from './games';

const taglines = import.meta.glob<Message>('../games/*/locales/title.ts', { import: 'tagline', eager: true });
const icons = import.meta.glob<string>('../games/*/icon.svg', { import: 'default', eager: true });

/** What lists show of each game, without loading it. */
export const GAMES = GAME_IDS.map((id) => ({
  id,
  name: () => nameOfGame(id),
  tagline: taglines[`../games/${id}/locales/title.ts`],
  icon: icons[`../games/${id}/icon.svg`],
}));

export const GAMES_ON_TICKET = GAMES.filter(({ id }) => TICKET_GAMES.includes(id));
