import { Box } from '#components/index';
import { defineSystem, NO_ENTITY, Position, Velocity, type Entity, type World } from '#engine';
import { Platform } from '#components/platformer';
import { Contacts } from '../collision/contacts.ts';

/** Allows for rounding errors, in pixels. */
const TOLERANCE = 1e-6;

/** A falling player bounces off the highest platform that it met, and breaks any above that. */
export const landing = defineSystem({
  name: 'landing',
  query: [Platform],
  run(world, platforms) {
    const { player } = world;
    const velocity = world.store(Velocity);
    if (velocity.y[player] <= 0) return;
    const { bounce, fragile } = world.store(Platform);

    let support = NO_ENTITY;
    for (const platform of platforms) {
      if (bounce[platform] === 0 || !isUnderfoot(world, platform)) continue;
      if (support === NO_ENTITY || isHigher(world, platform, support)) support = platform;
    }
    for (const platform of platforms) {
      if (bounce[platform] !== 0 || !isUnderfoot(world, platform)) continue;
      if (support !== NO_ENTITY && isHigher(world, support, platform)) continue;
      world.emit('broke', platform);
      world.destroy(platform);
    }
    if (support === NO_ENTITY) return;

    const { y } = world.store(Position);
    const { halfHeight, offsetY } = world.store(Box);
    y[player] = y[support] - halfHeight[support] - offsetY[player];
    velocity.y[player] = -bounce[support];
    world.emit('bounced', support, bounce[support]);
    if (!fragile[support]) return;
    world.emit('vanished', support);
    world.destroy(support);
  },
});

/** Feet that rose through a platform and ended above it touched it, but have not landed. */
function isUnderfoot(world: World, platform: Entity): boolean {
  if (!world.resource(Contacts).between(platform, world.player)) return false;
  const { y } = world.store(Position);
  const { halfHeight, offsetY } = world.store(Box);
  return y[world.player] + offsetY[world.player] >= y[platform] - halfHeight[platform] - TOLERANCE;
}

function isHigher(world: World, a: Entity, b: Entity): boolean {
  const { y } = world.store(Position);
  const { halfHeight } = world.store(Box);
  return y[a] - halfHeight[a] < y[b] - halfHeight[b];
}
