import { describeError } from '../../../../app/games';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Prefs } from '../../../../core/contract/options';
import { unwrap } from '../../../../core/result';
import { canVibrate } from '../../../../platform/device/feedback';
import { cropPhoto, PHOTO_TYPE } from '../../../../platform/device/photo';
import { writePhoto } from '../../../../platform/storage/player-store';
import { OptionFields } from '../../../components/forms/Fields';
import { FileButton } from '../../../components/forms/FileButton';
import { ICONS } from '../../../components/Icon';
import { Problem } from '../../../components/Page';
import { Sheet } from '../../../components/Sheet';
import type { LoadedGame } from '../../../../app/games';
import { usePlayer } from '../../../hooks';
import { APP_OPTIONS, APP_SCOPE, appPrefs, gamePrefs, scoped } from '../../../preferences';
import { useServices } from '../../../services';

export function AppOptions(): VNode {
  const { roster } = useServices();
  const options = APP_OPTIONS.filter(({ key }) => key !== 'vibration' || canVibrate());
  return (
    <OptionFields
      options={options}
      prefs={appPrefs(usePlayer().settings)}
      change={(prefs) => roster.tune(scoped(APP_SCOPE, prefs))}
    />
  );
}

function PhotoPicker({ chosen }: { chosen: () => void }): VNode {
  const { roster, database, clock } = useServices();
  const [problem, setProblem] = useState<string>();
  const keep = async (file: File): Promise<void> => {
    const bytes = unwrap(await cropPhoto(file));
    await writePhoto(database, { player: roster.active.id, type: PHOTO_TYPE, bytes, at: clock.date() }).catch(() => {
      throw new Error('The photo could not be kept: the device’s storage is full or not available.');
    });
    chosen();
  };
  const take = (file: File): void => {
    setProblem(undefined);
    keep(file).catch((error: unknown) => setProblem(describeError(error)));
  };
  return (
    <>
      <FileButton label="Choose a photo" icon={ICONS.plus} accept="image/*" take={take} />
      <Problem cause={problem} />
    </>
  );
}

export function OptionsSheet({ kit: { id, game } }: { kit: LoadedGame }): VNode {
  const { roster } = useServices();
  const change = (prefs: Prefs): void => roster.tune(scoped(id, prefs));
  const [photoChoice] = game.menu.options.flatMap(({ key, choices }) =>
    choices.filter(({ photo }) => photo).map(({ value }) => ({ [key]: value })),
  );
  return (
    <Sheet title="Options">
      <OptionFields options={game.menu.options} prefs={gamePrefs(id, game, usePlayer().settings)} change={change} />
      {photoChoice && <PhotoPicker chosen={() => change(photoChoice)} />}
      <h3>In every game</h3>
      <AppOptions />
    </Sheet>
  );
}
