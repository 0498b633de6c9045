import { REGIONS } from '../../core/contract/journey';
import type { Option } from '../../core/contract/options';
import * as menu from './locales/menu';

const FILES = import.meta.glob<string>('./pictures/*.{svg,jpg,png,webp}', { import: 'default', eager: true });

/** Every square picture in the folder, each named in the catalogue. */
const PICTURES = Object.entries(FILES).map(([path, url]) => {
  const file = path.replace(/^.*\/|\.\w+$/g, '');
  return { value: file, label: () => menu.pictureName({ file: file.replaceAll('-', '_') }), url };
});

export const PICTURE_OPTION: Option = {
  key: 'picture',
  label: menu.picture,
  initial: 'tour',
  choices: [
    { value: 'tour', label: menu.anyPicture, scenery: 'view' },
    ...PICTURES,
    ...REGIONS.map((poster) => ({
      value: `poster-${poster}`,
      label: () => menu.posterName({ poster }),
      scenery: poster,
    })),
    { value: 'poster', label: menu.myPoster, scenery: 'poster' },
    { value: 'numbers', label: menu.plainNumbers },
    { value: 'photo', label: menu.myPhoto, photo: true },
  ],
};

/** The address of the picture to cut up, if it has come. */
export const pictureFor = (choice: string, photo: string | undefined): string | undefined =>
  PICTURES.find(({ value }) => value === choice)?.url ?? photo;
