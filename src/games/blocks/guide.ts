import type { Thumbnail } from '../../core/contract/game';
import type { Guide, HelpContext } from '../../core/contract/guide';
import { parseBindings } from '../../core/contract/options';
import { thumbnail } from './display';
import * as labels from './locales/game';
import * as t from './locales/guide';
import * as menu from './locales/menu';
import { ACTIONS, hasPads } from './options';
import type { Command } from './strokes';

/** Rows are drawn top first. */
const picture = (rows: string): Thumbnail => thumbnail({ stack: rows.split(' ').reverse() });

const GAP = '..........';

const PREVIEWS: Readonly<Record<string, string | undefined>> = {
  marathon: `.........I .........I .........I .........I ${GAP} ...T...... OOTTTSSLL. OOJJSSZZL. IZJTTTJZZ. IZZOOTJJJ.`,
  zen: `....T..... ...TTT.... ${GAP} ${GAP} ${GAP} ${GAP} OO......SS OOJJJ..SSL`,
  sprint: `..IIII.... ${GAP} ${GAP} ${GAP} ${GAP} ${GAP} JJ....ZZOO JTTTLL.ZZO`,
  classic: `....SS.... ...SS..... ${GAP} ${GAP} L......... L.......OO LLT..ZZ.OO ITTT..ZZJJ IOO.LLLSJ.`,
  versus: `...ZZ..... ....ZZ.... ${GAP} ${GAP} OO...T.... OOJ.TTTLL. ###.###### ###.###### #######.##`,
  timed: `....LLL... ....L..... ${GAP} ${GAP} SS......Z. JSSOO..ZZ. JJJOOTTZI.`,
  dig: `....OO.... ....OO.... ${GAP} ${GAP} ##.####### ######.### #.######## ########.# ####.#####`,
};

function describeButtons({ prefs }: HelpContext): string {
  if (!hasPads(prefs)) return t.noButtonsHelp();
  return t.buttonsHelp({ hand: prefs.hand, left: labels.left(), right: labels.right(), down: labels.down() });
}

function describeBindings({ prefs, describeKeys }: HelpContext): string {
  const bindings = parseBindings(prefs.keys);
  const keys = ACTIONS.map(({ value }, index) => [value, describeKeys(bindings[index])]);
  return t.keysHelp(Object.fromEntries(keys) as Record<Command, string>);
}

export const guide: Guide = {
  help: [
    {
      title: t.aimTitle,
      text: t.aimHelp,
      pictures: [
        `....TTT... .....T.... ${GAP} ${GAP} OO......LL OOJJJ.SSZL`,
        'OO..TTT.LL OOJJJTSSZL',
        'OO..TTT.LL',
      ].map(picture),
    },
    { title: t.touchTitle, text: t.touchHelp },
    { title: menu.pads, text: describeButtons },
    {
      title: t.flatTitle,
      text: t.flatHelp,
      pictures: [
        `${'.........I '.repeat(4)}${GAP} ..T....... OTTTSSLLL. OOJSSZZJL. LOJJJTZZJ. LLLOOTTJJ.`,
        '..T....... OTTTSSLLLI OOJSSZZJLI LOJJJTZZJI LLLOOTTJJI',
        '..T.......',
      ].map(picture),
    },
    {
      title: t.spinTitle,
      text: t.spinHelp,
      pictures: ['.OOLT..... JOO.TTSSZZ JJJLTSSIZZ', '.OOL...... JOOTTTSSZZ JJJLTSSIZZ', '.OOL......'].map(picture),
    },
    { title: t.pointsTitle, text: t.pointsHelp },
    { title: t.versusTitle, text: t.versusHelp },
    { title: t.digTitle, text: t.digHelp },
    { title: t.keysTitle, text: describeBindings, isForKeyboard: true },
  ],
  preview({ mode, level = '1', depth = '8', strength = '1' }) {
    const number = { marathon: level !== '1' && level, dig: depth, versus: strength }[mode];
    return { picture: picture(PREVIEWS[mode] ?? GAP), variant: number ? `${mode}-${number}` : mode };
  },
};
