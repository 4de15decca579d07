import type { Entity, World } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';
import { FOX_PICTURES, posedPilots, type PilotPose } from './pilot-poses.ts';

/** Which way the scarf flies in each pose. */
// oxfmt-ignore
const OUTFITS: Readonly<Record<PilotPose, string>> = {
  stand: 'stand', scared: 'stand',
  rise: 'rise', glee: 'rise', shoot: 'rise',
  fall: 'fall', hurt: 'fall', dizzy: 'fall',
};

/** How far down any pilot's picture its feet are, as a share of the picture's height. */
export const FEET_ORIGIN = 0.95;

export function pilotPicture(world: World, player: Entity, pose: PilotPose): string {
  const name = `${pilotOf(world, player)}-${pose}`;
  return name in posedPilots ? name : FOX_PICTURES[pose];
}

/**
 * The pictures that show a pilot in the player's skin, from the back. The fox is repainted whole.
 * The others wear the skin's scarf and hat, as repainting all their poses would slow loading.
 */
export function pilotLayers(world: World, player: Entity, pose: PilotPose): string[] {
  const body = pilotPicture(world, player, pose);
  return body in posedPilots ? [body, `hopper-outfit-${OUTFITS[pose]}`] : [body];
}
