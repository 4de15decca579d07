import { rocketPictures } from '#games/asteroids-overdrive/view/rocket-pictures';
import { cutOut } from '#games/jump-overdrive/view/cut-out';
import { pictures as jumpPictures } from '#games/jump-overdrive/view/pictures';
import { nameOf, svgNamed } from '#view/art';
import { pilotPictures } from '#view/overdrive/pilot-pictures';

const sprites = import.meta.glob<string>('#assets/voyage/sprites/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The name of an animal's picture in `crewPictures`. A game has its own pictures of the pilots. */
export const crewPictureOf = (animal: string): string => `crew-${animal}`;

export const crewPictures = Object.fromEntries(
  Object.entries(pilotPictures).map(([path, svg]) => [crewPictureOf(nameOf(path)), svg]),
);

/** What the cutscenes between legs share. */
export const flightPictures = { ...rocketPictures, blaze: svgNamed(sprites, 'blaze') };

/** What the Voyage adds to the tower. */
export const towerPictures = Object.fromEntries(
  Object.entries({ ...sprites, ...crewPictures }).map(([path, svg]) => [path, cutOut(svg)]),
);

export const liftoffPictures = {
  ...flightPictures,
  ...Object.fromEntries(
    Object.entries(jumpPictures).filter(([path]) => /-(glee|outfit)\b/.test(path)),
  ),
  'paper-rocket': svgNamed(sprites, 'paper-rocket'),
};
