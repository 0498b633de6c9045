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

/** Browsers draw the top of a picture that was cut off, and call it decoded. JPEG and PNG both mark their ends. */
async function isCutOff(file: Blob): Promise<boolean> {
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder('latin1').decode(bytes);
  const header = new DataView(bytes);
  if (text.startsWith('PNG', 1)) return !text.includes('IEND');
  if (!text.startsWith('\xff\xd8')) return false;
  // Segments are skipped by their lengths, since one may hold a whole thumbnail, and a video may follow the picture.

  let at = 2;
  while (at + 4 <= file.size && header.getUint16(at) !== 0xffda) at += 2 + header.getUint16(at + 2);
  return !text.includes('\xff\xd9', at);
}

export async function readPicture(file: Blob): Promise<Result<HTMLImageElement>> {
  if (file.size > LARGEST_PHOTO) return err('pictureTooLarge', { limit: LARGEST_PHOTO / MEGABYTE });
  if (await isCutOff(file)) return err('pictureCutOff');
  const image = await decode(file);
  return image ? ok(image) : err('notAPicture');
}

/** The middle square of a picture, upright and scaled down. */
export async function cropPhoto(file: Blob): Promise<Result<ArrayBuffer>> {
  const picture = await readPicture(file);
  if (!picture.ok) return picture;
  const image = picture.value;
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
