import { perkPictures } from '#view/overdrive/perk-pictures';
import { cutOut } from './cut-out.ts';
import { posedPilots } from './pilot-poses.ts';

const sprites = import.meta.glob<string>(
  ['#assets/jump-overdrive/sprites/*.svg', '#assets/platformer/sprites/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

const effects = import.meta.glob<string>(
  ['#assets/jump-overdrive/{effects,build}/*.svg', '#assets/platformer/effects/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

/** The text of each SVG, by its path. */
export const pictures: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries({ ...sprites, ...posedPilots }).map(([path, svg]) => [path, cutOut(svg)]),
  ),
  ...effects,
  ...perkPictures,
};
