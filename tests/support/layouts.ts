const PLACES = 'QWERTYUIOPASDFGHJKLZXCVBNM'.split('').map((letter) => `Key${letter}`);

const layout = (rows) => Object.fromEntries(Array.from(rows.replaceAll(' ', ''), (key, index) => [PLACES[index], key]));

/** The `key` that each `code` gives, for the places that are letters in QWERTY. Hindi is InScript. */
export const LAYOUTS = {
  QWERTY: layout('qwertyuiop asdfghjkl zxcvbnm'),
  QWERTZ: layout('qwertzuiop asdfghjkl yxcvbnm'),
  AZERTY: layout('azertyuiop qsdfghjkl wxcvbn,'),
  Dvorak: layout("',.pyfgcrl aoeuidhtn ;qjkxbm"),
  Russian: layout('йцукенгшщз фывапролд ячсмить'),
  Hindi: layout('ौ ै ा ी ू ब ह ग द ज ो े ् ि ु प र क त ॆ ं म न व ल स'),
};

export const strokeOn = (name, code, more = {}) => ({ code, key: LAYOUTS[name][code], shiftKey: false, ...more });

/** The place that a player of this layout takes for a Latin letter: where it is typed, or else where it is printed. */
export const placeOfLetter = (name, letter) =>
  PLACES.find((code) => LAYOUTS[name][code] === letter) ?? `Key${letter.toUpperCase()}`;
