import type { Entity, World } from '#engine';
import { perkRulesOf, pilotOf } from '#systems/overdrive/perk';

/** Each pilot has a rocket of their own. Rules without pilots have the plain one. */
export function rocketPicture(world: World, player: Entity): string {
  const pilot = perkRulesOf(world).pilots.find(({ id }) => id === pilotOf(world, player));
  return pilot ? `racer-${pilot.id}` : 'racer';
}
