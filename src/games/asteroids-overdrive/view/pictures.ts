import { rocketPictures } from './rocket-pictures.ts';

const sprites = import.meta.glob<string>(
  ['#assets/asteroid-field/sprites/*.svg', '#assets/asteroids-overdrive/{sprites,build}/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

/** The text of each SVG, by path. */
export const pictures = { ...sprites, ...rocketPictures };
