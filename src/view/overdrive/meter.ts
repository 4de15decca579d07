import { clamp } from '#engine';

/** Sets how full a meter is, from 0 to 1, and leaves the DOM alone if that is the same to 1%. */
export function fillMeter(meter: HTMLElement, share: number): void {
  const value = clamp(share, 0, 1).toFixed(2);
  if (meter.style.getPropertyValue('--share') !== value) meter.style.setProperty('--share', value);
}
