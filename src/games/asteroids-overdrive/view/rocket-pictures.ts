import racer from '#assets/asteroid-field/racer.svg?raw';

const pilotsRockets = import.meta.glob<string>('#assets/asteroids-overdrive/rockets/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each rocket's SVG, by its name or path. */
export const rocketPictures = { racer, ...pilotsRockets };
