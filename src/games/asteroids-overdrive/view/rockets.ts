import racer from '#assets/asteroid-field/racer.svg?raw';
import type { Entity, World } from '#engine';
import { perkRulesOf, pilotOf } from '#systems/overdrive/perk';

const pilotsRockets = import.meta.glob<string>('#assets/asteroids-overdrive/rockets/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each rocket's SVG, by its name or path. */
export const rocketPictures = { racer, ...pilotsRockets };

/** Each pilot has a rocket of their own. Rules without pilots have the plain one. */
export function rocketPicture(world: World, player: Entity): string {
  const pilot = perkRulesOf(world).pilots.find(({ id }) => id === pilotOf(world, player));
  return pilot ? `racer-${pilot.id}` : 'racer';
}
