import { Platform } from '#components/platformer';
import { defineQuery, defineSystem, Position, type Entity } from '#engine';
import { Lift } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { hopHeight } from '../systems/climate.ts';

const PLATFORMS = defineQuery(Platform);

/**
 * A rescue can end above a lift that has sunk, and so more than a hop below the next platform. A
 * second cloud then bridges the gap.
 */
export const steppingCloud = defineSystem<JumpOverdriveWorld>({
  name: 'stepping-cloud',
  run(world) {
    if (!world.events.has('rescued')) return;
    const { y } = world.store(Position);
    const restingY = (platform: Entity): number =>
      world.has(platform, Lift) ? world.store(Lift).restY[platform] : y[platform];
    for (const cloud of world.events.of('rescued')) {
      const gaps = world
        .query(PLATFORMS)
        .filter((platform) => world.store(Platform).bounce[platform] > 0)
        .map((platform) => cloud.y - restingY(platform))
        .filter((gap) => gap > 0);
      const gap = Math.min(...gaps);
      if (gaps.length === 0 || gap < hopHeight(world)) continue;
      world.spawn('cloudPlatform', { x: cloud.x, y: cloud.y - gap / 2 });
    }
  },
});
