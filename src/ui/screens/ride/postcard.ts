// A postcard's words, and the whole of it as a picture to send.
import { dayOf } from '../../../core/calendar';
import type { Postcard } from '../../../core/records/summary-schema';
import { appName } from '../../../locales/app';
import * as t from '../../../locales/ride';
import { vistaOfPostcard } from '../../../scenery/vista';
import { formatDate, formatNotes } from '../../../text/format';
import { nameOfPlace } from '../../../text/stations';
import { idOfPostcard, postcardAddress } from '../../scenery/pictures';

const CARD = { width: 1080, height: 1260, margin: 40 };
const PAINT = { paper: '#fffbf3', ink: '#1d2b3a', dim: '#586473' };

export const viewOf = (postcard: Postcard): string => postcardAddress(idOfPostcard(postcard)) ?? '';

export function placeOf(postcard: Postcard): string {
  const { region, landmark } = vistaOfPostcard(postcard);
  return nameOfPlace(region, landmark, postcard.seed);
}

export const dateOf = (postcard: Postcard): string => formatDate(dayOf({ zone: () => postcard.zone }, postcard));

export const postmarkOf = (postcard: Postcard): string => formatNotes(t.km(postcard), dateOf(postcard));

export async function pictureFileOf(postcard: Postcard): Promise<File> {
  const { width, height, margin } = CARD;
  const side = width - 2 * margin;
  const place = placeOf(postcard);
  const heading = `700 78px ${getComputedStyle(document.body).getPropertyValue('--heading')}`;
  const view = Object.assign(new Image(), { src: viewOf(postcard) });
  await Promise.all([view.decode(), document.fonts.load(heading, place)]);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const write = (text: string, font: string, paint: string, y: number): void => {
    Object.assign(pen, { font, fillStyle: paint, textAlign: 'center' });
    pen.fillText(text, width / 2, y, side);
  };
  pen.fillStyle = PAINT.paper;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(view, margin, margin, side, side);
  write(place, heading, PAINT.ink, height - 112);
  write(formatNotes(postmarkOf(postcard), appName()), '38px system-ui, sans-serif', PAINT.dim, height - 48);
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  return new File([picture as Blob], 'window-seat-postcard.png', { type: 'image/png' });
}
