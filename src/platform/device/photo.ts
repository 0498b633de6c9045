import { ok, type Result, err } from '../../core/result';

const MEGABYTE = 1024 * 1024;
const LARGEST_PHOTO = 40 * MEGABYTE;
const SIDE = 1024;
export const PHOTO_TYPE = 'image/jpeg';

/** An `img` turns the picture upright by its EXIF tag in every browser, and reads the most formats. */
async function decode(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const isRead = await image.decode().then(
    () => image.naturalWidth > 0,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isRead ? image : undefined;
}

/** The middle square of a picture, upright and scaled down. */
export async function cropPhoto(file: Blob): Promise<Result<ArrayBuffer>> {
  if (file.size > LARGEST_PHOTO) return err('pictureTooLarge', { limit: LARGEST_PHOTO / MEGABYTE });
  const image = await decode(file);
  if (!image) return err('notAPicture');
  const { naturalWidth: width, naturalHeight: height } = image;
  const side = Math.min(width, height);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = Math.min(SIDE, side);
  const context = canvas.getContext('2d');
  if (context) {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, SIDE, SIDE);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, (width - side) / 2, (height - side) / 2, side, side, 0, 0, canvas.width, canvas.height);
  }
  const square = context && (await new Promise<Blob | null>((done) => canvas.toBlob(done, PHOTO_TYPE, 0.85)));
  return square ? ok(await square.arrayBuffer()) : err('pictureMemory');
}
