import { power } from '#engine';
import { definePerk } from '../perk.ts';

export const slim = definePerk({
  id: 'slim',
  name: 'Slim',
  text: 'Be smaller, and harder to hit',
  modifiers: { size: (radius, level) => radius * power(0.8, level) },
});
