import type { Region } from './journey';
import type { Message } from './message';

/** A player's choices, by option key. Every option has a valid value by the time a game reads it. */
export type Prefs = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly label: Message;
  /** Choosing this asks for a photo, which reaches the view as `Scene.photo`. */
  readonly photo?: boolean;
  /**
   * A picture from the scenery, which reaches the view as `Scene.photo`: the play's own `view`, the `poster` that the
   * player chose, or a region's print, which is offered once it is won.
   */
  readonly scenery?: 'view' | 'poster' | Region;
  /**
   * In a book, listed only while other options have these values. An unknown stored value falls back to the first
   * choice.
   */
  readonly when?: Prefs;
}

/** A remembered setting. `SWITCH` makes a switch, up to three choices a row of buttons, and more a list. */
export interface Option {
  readonly key: string;
  readonly label: Message;
  readonly note?: Message;
  readonly choices: readonly Choice[];
  readonly initial: string;
  /** Folded away until asked for. */
  readonly isRare?: boolean;
  /** Listed as a book: each choice with its picture from `Guide.preview`, a tick once won, and the player's best. */
  readonly isBook?: boolean;
  /** Shown only in these modes. */
  readonly modes?: readonly string[];
  /** Makes it a map of keys, in which the player may give each of these any key. `choices` are then its presets. */
  readonly actions?: readonly Choice[];
}

/** The keys of each of an option's `actions`, in order, named as in `Controls.keys`. */
export type Bindings = readonly (readonly string[])[];

/** Any printable character may be a key, so the separators are not printable. */
export const formatBindings = (bindings: Bindings): string => bindings.map((keys) => keys.join('\t')).join('\n');

export const parseBindings = (value: string): Bindings => value.split('\n').map((keys) => keys.split('\t'));

/** Choices that need no words: numbers, or ones that are never shown. */
export const plainChoices = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: () => value }));

export const SWITCH: readonly Choice[] = plainChoices(['off', 'on']);

type Setting = Pick<Option, 'key' | 'choices' | 'initial' | 'actions'>;

function isValid({ choices, actions }: Setting, value: string): boolean {
  if (!actions) return choices.some((choice) => choice.value === value);
  const bindings = parseBindings(value);
  return bindings.length === actions.length && bindings.flat().every(Boolean);
}

/** Reads options from a player's settings, where they are kept as `scope.key`. Unknown values fall back. */
export function readPrefs(options: readonly Setting[], settings: Prefs, scope: string): Prefs {
  const valueOf = (option: Setting): string => {
    const value: string | undefined = settings[`${scope}.${option.key}`];
    return value !== undefined && isValid(option, value) ? value : option.initial;
  };
  return Object.fromEntries(options.map((option) => [option.key, valueOf(option)]));
}
