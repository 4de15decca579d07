import { Platform } from '#components/platformer';
import { defineQuery, Position } from '#engine';
import { floodSpeed } from '../difficulty.ts';
import { LIGHTNING, outsideArenas } from '../enemies/weather.ts';
import { spawnColumn } from '../prefabs.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

const PLATFORMS = defineQuery(Platform);
/** A strike is left out if this many places in a row are all over platforms. */
const MOST_TRIES = 8;

function isOverPlatform(world: JumpOverdriveWorld, strikeX: number): boolean {
  const { x, y } = world.store(Position);
  const { cameraY } = world.stats;
  return world
    .query(PLATFORMS)
    .some((one) => y[one] > cameraY && Math.abs(x[one] - strikeX) < LIGHTNING.halfWidth);
}

/** While the ink rises, a fox can't wait for a strike to pass, so none covers a whole platform. */
export const lightning = outsideArenas((world, random) => {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const x = random.between(0, world.rules.view.width);
    if (floodSpeed(world) === 0 || !isOverPlatform(world, x))
      return spawnColumn(world, 'lightning', x);
  }
});
