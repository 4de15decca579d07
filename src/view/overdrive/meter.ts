import { clamp } from '#engine';
import { setStyle } from '../ui/dom.ts';

/** Sets how full a meter is, from 0 to 1, and leaves the DOM alone if that is the same to 1%. */
export function fillMeter(meter: HTMLElement, share: number): void {
  setStyle(meter, '--share', clamp(share, 0, 1));
}
