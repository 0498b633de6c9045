import type { Game } from '../../core/contract/game';

export const HELP: Game['display']['help'] = [
  {
    title: 'The aim',
    text: 'Fill a row from wall to wall and it leaves. The game ends when a piece cannot enter. The outline shows where the piece will land.',
  },
  {
    title: 'Touch, anywhere on the screen',
    text: 'Drag sideways to move, and down to lower. Tap the right half to rotate clockwise, the left half to rotate back. Flick down to drop, and up to hold a piece for later.',
  },
  {
    title: 'Keys',
    text: 'Left, Right and Down move. Up or X rotates, and Z rotates back. Space or V drops, and C holds.',
  },
  {
    title: 'Points',
    text: 'One to four rows score 100, 300, 500 or 800, times the level. Except in Classic, there is more for twisting a T into a tight spot, for clearing with piece after piece, for fours or T-spins back to back, and for emptying the well.',
  },
  {
    title: 'Dig, the daily puzzle',
    text: 'Clear every grey row with as few pieces as you can. Nothing falls until you drop it.',
  },
];
