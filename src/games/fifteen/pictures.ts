import { REGIONS } from '../../core/contract/journey';
import type { Option } from '../../core/contract/options';
import * as menu from './locales/menu';

const FILES = import.meta.glob<string>('./pictures/*.{svg,jpg,png,webp}', { import: 'default', eager: true });

/** Every square picture in the folder, each named in the catalogue. */
const PICTURES = Object.entries(FILES).map(([path, url]) => {
  const file = path.replace(/^.*\/|\.\w+$/g, '');
  return { value: file, label: () => menu.pictureName({ file: file.replaceAll('-', '_') }), url };
});

const POSTER = 'poster-';

export const PICTURE_OPTION: Option = {
  key: 'picture',
  label: menu.picture,
  initial: 'tour',
  choices: [
    { value: 'tour', label: menu.anyPicture },
    ...PICTURES,
    ...REGIONS.map((poster) => ({ value: POSTER + poster, label: () => menu.posterName({ poster }), poster })),
    { value: 'numbers', label: menu.plainNumbers },
    { value: 'photo', label: menu.myPhoto, photo: true },
  ],
};

/** The address of the picture to cut up. Undefined means plain numbers. */
export function pictureFor(choice: string, stamp: number, photo: string | undefined): string | undefined {
  if (choice === 'photo' || choice.startsWith(POSTER)) return photo;
  if (choice === 'tour') return PICTURES.at(stamp % PICTURES.length)?.url;
  return PICTURES.find(({ value }) => value === choice)?.url;
}
