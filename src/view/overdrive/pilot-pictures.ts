import { svgNamed } from '../art.ts';
import { pictureUrl } from '../ui/dom.ts';

/** The text of each pilot's portrait, by its path. The file is named after the pilot's id. */
export const pilotPictures = import.meta.glob<string>('#assets/overdrive/pilots/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const portraitOf = (pilot: string): string => pictureUrl(svgNamed(pilotPictures, pilot));
