import type { Entity, World } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';

/** The fox's picture for each pose. `hopper` is shared with Classic Doodle Jump. */
const FOX_PICTURES = {
  stand: 'hopper',
  rise: 'hopper-rise',
  fall: 'hopper-fall',
  glee: 'fox-glee',
  shoot: 'fox-shoot',
  hurt: 'fox-hurt',
  scared: 'fox-scared',
  dizzy: 'fox-dizzy',
};
export type PilotPose = keyof typeof FOX_PICTURES;

/** Which way the scarf flies in each pose. */
// oxfmt-ignore
const OUTFITS: Readonly<Record<PilotPose, string>> = {
  stand: 'stand', scared: 'stand',
  rise: 'rise', glee: 'rise', shoot: 'rise',
  fall: 'fall', hurt: 'fall', dizzy: 'fall',
};

/** How far down any pilot's picture its feet are, as a share of the picture's height. */
export const FEET_ORIGIN = 0.95;

/** Each other pilot is one file, whose style hides the parts that are not in the pose that it names. */
const files = import.meta.glob<string>('#assets/jump-overdrive/pilots/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each of those pilots in each pose, by the name that `pilotPicture` gives. */
export const posedPilots: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(files).flatMap(([path, svg]) =>
    Object.keys(FOX_PICTURES).map((pose) => [
      path.replace(/^.*\/(\w+)\.svg$/, `$1-${pose}`),
      svg.replace("~='stand'", `~='${pose}'`),
    ]),
  ),
);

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
