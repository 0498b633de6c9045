import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ModePreview, modePreviews } from '../../../../app/guide';
import { dealNew, prefsLike } from '../../../../app/plays/start-play';
import { gamePrefs, scoped } from '../../../../app/preferences';
import type { Message } from '../../../../core/contract/message';
import type { Prefs } from '../../../../core/contract/options';
import * as t from '../../../../locales/sheets';
import { formatNotes } from '../../../../text/format';
import { Button } from '../../../components/Action';
import { Thumbnail } from '../../../components/figures/Thumbnail';
import { OptionFields } from '../../../components/forms/Fields';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';
import { switchTo } from '../context';
import { Ways } from './Ways';

interface ListProps {
  readonly label: string;
  /** The pref that it sets. */
  readonly name: string;
  readonly entries: readonly { readonly id: string; readonly name: Message; readonly line?: Message }[];
  readonly prefs: Prefs;
  readonly preview: ModePreview | undefined;
  readonly change: (prefs: Prefs) => void;
}

/** Modes, or a book's problems, each with its picture and the player's best. */
const PictureList = ({ label, name, entries, prefs, preview, change }: ListProps): VNode => (
  <div role="radiogroup" aria-label={label} class="modes">
    {entries.map((entry) => {
      const { picture, best } = preview?.({ ...prefs, [name]: entry.id }) ?? {};
      return (
        <label key={entry.id}>
          <input
            type="radio"
            name={name}
            aria-label={entry.name()}
            aria-describedby={`${name}-${entry.id}`}
            checked={prefs[name] === entry.id}
            onChange={() => change({ [name]: entry.id })}
          />
          <Thumbnail thumbnail={picture} label="" />
          <span>
            <strong>{entry.name()}</strong>
            <small id={`${name}-${entry.id}`}>
              {formatNotes(entry.line?.(), best && (entry.line ? t.best : t.solvedBest)({ best }))}
            </small>
          </span>
        </label>
      );
    })}
  </div>
);

/** A rare mode's options come last in the fold, which is often out of sight. A keyboard gets to them by Tab. */
function showFoldedOptions(mode: string | undefined): void {
  if (mode && document.querySelector('.sheet details [name=mode]:checked:not(:focus-visible)'))
    document.querySelector('.sheet details > .field:last-child')?.scrollIntoView({ block: 'nearest' });
}

export function ModeSheet(context: PlayContext): VNode {
  const { players } = context.services;
  const { id, game } = context.loaded;
  const { modes, dealOptions } = game.menu;
  const [picked, setPicked] = useState(() => prefsLike(context.saved));
  const prefs = gamePrefs(id, game, { ...players.active.settings, ...scoped(id, picked) });
  const [firstMode] = useState(prefs.mode);
  const { value: preview } = useLoad(modePreviews, id);
  const list = { prefs, preview, change: (more: Prefs): void => setPicked({ ...picked, ...more }) };
  const play = (): void => {
    players.setSettings(scoped(id, picked));
    switchTo(context, () => dealNew(context.services, id));
  };
  useEffect(() => showFoldedOptions(picked.mode), [picked.mode]);
  const rare = modes.filter(({ isRare }) => isRare);
  const isRare = (mode: string): boolean => rare.some((other) => other.id === mode);
  const books = dealOptions.filter((option) => option.isBook && option.modes?.includes(prefs.mode));
  // A rare mode's options follow it into the fold.
  const options = dealOptions
    .filter(({ isBook }) => !isBook)
    .map((option) => (isRare(prefs.mode) ? { ...option, isRare: true } : option));
  return (
    <Sheet title={t.chooseGame()}>
      <Ways {...context} />
      <PictureList {...list} label={t.mode()} name="mode" entries={modes.filter((mode) => !mode.isRare)} />
      <OptionFields
        options={options}
        prefs={prefs}
        change={list.change}
        isOpen={isRare(firstMode) || undefined}
        folded={rare.length > 0 && <PictureList {...list} label={t.moreModes()} name="mode" entries={rare} />}
      />
      {books.map(({ key, label, choices }) => {
        const entries = choices
          .filter(({ when = {} }) => Object.entries(when).every(([other, value]) => prefs[other] === value))
          .map((choice) => ({ id: choice.value, name: choice.label }));
        const chosen = { ...prefs, [key]: (entries.find((entry) => entry.id === prefs[key]) ?? entries[0]).id };
        return <PictureList key={key} {...list} prefs={chosen} label={label()} name={key} entries={entries} />;
      })}
      <div class="sheet-foot">
        <Button label={t.play()} icon={ICONS.play} primary act={play} />
      </div>
    </Sheet>
  );
}
