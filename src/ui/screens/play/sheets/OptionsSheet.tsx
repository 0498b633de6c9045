import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { setPhoto } from '../../../../app/people/players';
import { gamePrefs, scoped } from '../../../../app/preferences';
import { journeysOf } from '../../../../app/progress/overview';
import { isWon, posterWithId } from '../../../../app/progress/posters';
import type { Choice, Prefs } from '../../../../core/contract/options';
import * as t from '../../../../locales/sheets';
import { describeError } from '../../../../text/problems';
import { usePhoto } from '../../../appearance';
import { Button } from '../../../components/Action';
import { AppOptions } from '../../../components/forms/AppOptions';
import { OptionFields } from '../../../components/forms/Fields';
import { FileButton } from '../../../components/forms/FileButton';
import { ICONS } from '../../../components/icons';
import { Problem } from '../../../components/Page';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';

export function OptionsSheet({ services, loaded: { id, game } }: PlayContext): VNode {
  const { players } = services;
  const prefs = gamePrefs(id, game, players.active.settings);
  const option = game.menu.options.find(({ choices }) => choices.some(({ photo }) => photo));
  const photoValue = option?.choices.find(({ photo }) => photo)?.value ?? '';
  const hasPhoto = usePhoto(option !== undefined) !== undefined;
  const { value: journeys } = useLoad(journeysOf, players.active.id);
  const isOffered = ({ scenery }: Choice): boolean => {
    if (!scenery || scenery === 'view') return true;
    const poster = posterWithId(scenery === 'poster' ? players.active.settings['app.poster'] : scenery);
    return !!poster && !!journeys && isWon(poster, journeys);
  };
  const options = game.menu.options.map((each) =>
    each.choices.every(isOffered) ? each : { ...each, choices: each.choices.filter(isOffered) },
  );
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const set = (changed: Prefs): void => players.setSettings(scoped(id, changed));
  const change = (changed: Prefs): void => {
    if (!option || changed[option.key] !== photoValue || hasPhoto) return set(changed);
    // The choice waits for a photo. Rendering again puts the field back, in case none is given.
    set({ [option.key]: prefs[option.key] });
    picker.current?.click();
  };
  const keep = (file: File | undefined): void => {
    setProblem(undefined);
    setPhoto(services, file).then(
      () =>
        option &&
        (file || prefs[option.key] === photoValue) &&
        set({ [option.key]: file ? photoValue : option.initial }),
      (error: unknown) => setProblem(describeError(error)),
    );
  };
  return (
    <Sheet title={t.options()}>
      <OptionFields options={options} prefs={prefs} change={change} />
      {option && <FileButton input={picker} label={t.choosePhoto()} icon={ICONS.plus} accept="image/*" take={keep} />}
      {hasPhoto && <Button label={t.removePhoto()} icon={ICONS.bin} act={() => keep(undefined)} />}
      <Problem cause={problem} />
      <h3>{t.everyGame()}</h3>
      <AppOptions isWanted={(key) => key !== 'language'} />
    </Sheet>
  );
}
