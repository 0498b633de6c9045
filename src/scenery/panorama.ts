// A view in the page. The browser slides its layers, so a moving train costs the board no frames.
import { addElement } from '../board/dom';
import { prefersStillness } from '../board/motion';
import { type Layer, layersOf, type Outlook, skyColourOf } from './layers';
import './panorama.css';

const units = (count: number): string => `calc(${count} * var(--unit))`;

const FADE_IN = { duration: 320, easing: 'ease-out' };

/** A view that fills an element, in front of any that was there. It starts `part` of the way to its end. */
export class Panorama {
  readonly #element: HTMLElement;
  readonly #layers: readonly (Layer & { readonly image: HTMLImageElement })[];

  constructor(parent: HTMLElement, outlook: Outlook, part: number) {
    const earlier = [...parent.querySelectorAll('.panorama')];
    this.#element = addElement(parent, 'div', 'panorama');
    this.#element.dataset.region = outlook.vista.region;
    this.#element.dataset.light = outlook.vista.light;
    this.#element.dataset.livery = outlook.train.livery;
    this.#element.style.background = skyColourOf(outlook.vista);
    this.#layers = layersOf(outlook).map((layer) => ({ ...layer, image: this.#addImage(layer) }));
    this.#place(part);
    // A transition needs a style to start from.
    this.#element.getAnimations();
    const dropEarlier = (): void => earlier.forEach((other) => other.remove());
    if (prefersStillness()) dropEarlier();
    else this.#element.animate({ opacity: [0, 1] }, FADE_IN).addEventListener('finish', dropEarlier);
  }

  /** Moves on, or back, from wherever it has got to. `pace` is a transition's duration and easing. */
  travelTo(part: number, pace: string): void {
    for (const { image } of this.#layers) image.style.transition = `translate ${pace}`;
    this.#place(part);
  }

  #addImage({ address, frame }: Layer): HTMLImageElement {
    const image = Object.assign(addElement(this.#element, 'img'), { src: address, alt: '', draggable: false });
    image.style.width = units(frame.right - frame.left);
    image.style.height = units(frame.bottom - frame.top);
    image.style.marginLeft = units(frame.left);
    return image;
  }

  #place(part: number): void {
    const left = 1 - Math.max(0, Math.min(1, part));
    for (const { image, frame, travel } of this.#layers) {
      image.style.translate = `${(100 * left * travel) / (frame.right - frame.left)}%`;
    }
  }
}
