/** A player's choices, by option key. Every option has a valid value by the time a game reads it. */
export type Prefs = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
  /** Choosing this asks for a photo, which reaches the view as `Scene.photo`. */
  readonly photo?: boolean;
  /** Offered once this region's poster is won. It reaches the view as `Scene.photo`. */
  readonly poster?: string;
}

/** A remembered setting. `SWITCH` makes a switch, up to three choices a row of buttons, and more a list. */
export interface Option {
  readonly key: string;
  readonly label: string;
  readonly note?: string;
  readonly choices: readonly Choice[];
  readonly initial: string;
  /** Folded away until asked for. */
  readonly isRare?: boolean;
  /** Listed as a book: each choice with its picture from `Guide.preview`, a tick once won, and the player's best. */
  readonly isBook?: boolean;
  /** Shown only in these modes. */
  readonly modes?: readonly string[];
}

/** A switch shows no words for its two states. */
export const SWITCH: readonly Choice[] = ['off', 'on'].map((value) => ({ value, label: '' }));

/** Reads options from a player's settings, where they are kept as `scope.key`. Unknown values fall back. */
export function readPrefs(options: readonly Option[], settings: Prefs, scope: string): Prefs {
  const valueOf = ({ key, choices, initial }: Option): string =>
    choices.find(({ value }) => value === settings[`${scope}.${key}`])?.value ?? initial;
  return Object.fromEntries(options.map((option) => [option.key, valueOf(option)]));
}
