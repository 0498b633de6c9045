import type { Option } from '../../core/contract/options';

const FILES = import.meta.glob<string>('./pictures/*.{svg,jpg,png,webp}', { import: 'default', eager: true });

/** Every square picture in the folder, named by its file: `night-ferry.svg` is "Night ferry". */
const PICTURES = Object.entries(FILES).map(([path, url]) => {
  const name = path.replace(/^.*\/|\.\w+$/g, '');
  return { value: name, label: `${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll('-', ' ')}`, url };
});

export const PICTURE_OPTION: Option = {
  key: 'picture',
  label: 'Picture',
  initial: 'tour',
  choices: [
    { value: 'tour', label: 'Surprise me' },
    ...PICTURES.map(({ value, label }) => ({ value, label })),
    { value: 'numbers', label: 'Plain numbers' },
    { value: 'photo', label: 'My photo', photo: true },
  ],
};

/** The address of the picture to cut up. Undefined means plain numbers. */
export function pictureFor(choice: string, stamp: number, photo: string | undefined): string | undefined {
  if (choice === 'photo') return photo;
  return (choice === 'tour' ? PICTURES.at(stamp % PICTURES.length) : PICTURES.find(({ value }) => value === choice))
    ?.url;
}
