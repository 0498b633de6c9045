/** What a key event says of its key. An on-screen keyboard may give no `code`. */
export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const LETTER_PLACE = /^Key([A-Z])$/;
const PLACE_AND_LABEL = /^(\w+):(.+)$/u;
/** A letter or vowel sign of another script, or what is sent for a key that types nothing or that an input method took. */
const NOT_LATIN = /^(?!\p{sc=Latin})[\p{L}\p{M}]+$|^(Process|Unidentified|)$/u;

export const typedBy = ({ key }: Keystroke): string => (key.length === 1 ? key.toLowerCase() : key);

const qwertyLetterAt = (code: string): string | undefined => LETTER_PLACE.exec(code)?.[1].toLowerCase();

/** What the key types, or in a layout of another script the Latin letter that shares its cap. */
export function latinNameOf(stroke: Keystroke): string {
  const letter = NOT_LATIN.test(stroke.key) ? qwertyLetterAt(stroke.code) : undefined;
  return letter ?? typedBy(stroke);
}

/** The `code` in a name that goes by place. */
export function placeOf(name: string): string | undefined {
  return LETTER_PLACE.test(name) ? name : PLACE_AND_LABEL.exec(name)?.[1];
}

/** The label that a key's name implies, without knowing the keyboard's layout. */
export const labelOf = (name: string): string => PLACE_AND_LABEL.exec(name)?.[2] ?? qwertyLetterAt(name) ?? name;

/** Which of these names, written as in `Controls.keys`, the key answers to. */
export function findKey(names: readonly string[], stroke: Keystroke): string | undefined {
  const typed = typedBy(stroke);
  const latin = latinNameOf(stroke);
  return (
    names.find((name) => name === typed || (stroke.shiftKey && name === `Shift+${typed}`)) ??
    names.find((name) => (stroke.code ? placeOf(name) === stroke.code : labelOf(name) === latin)) ??
    names.find((name) => name === latin)
  );
}

/**
 * The name to store for a key that the player chooses. A character's key goes by place, so that neither Shift nor a
 * change of layout moves it, and keeps its label for browsers that cannot tell the layout.
 */
export function nameToStore(stroke: Keystroke): string {
  const label = latinNameOf(stroke);
  if (!stroke.code || !/^\S$/u.test(label)) return label;
  return label === qwertyLetterAt(stroke.code) ? stroke.code : `${stroke.code}:${label}`;
}
