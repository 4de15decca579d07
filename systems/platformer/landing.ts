import { Box } from '#components/index';
import {
  defineSystem,
  IN_PLAY,
  NO_ENTITY,
  Position,
  Velocity,
  type Entity,
  type World,
} from '#engine';
import { Platform } from '#components/platformer';
import { Contacts } from '../collision/contacts.ts';

/** Allows for rounding errors, in pixels. */
const TOLERANCE = 1e-6;

/** A falling player bounces off the highest platform that it met, and breaks any above that. */
export const landing = defineSystem({
  name: 'landing',
  query: [Platform],
  run(world, platforms) {
    for (const player of world.query(IN_PLAY)) land(world, player, platforms);
  },
});

function land(world: World, player: Entity, platforms: readonly Entity[]): void {
  const velocity = world.store(Velocity);
  if (velocity.y[player] <= 0 || world.resource(Contacts).of(player).length === 0) return;
  const { bounce, fragile } = world.store(Platform);

  let support = NO_ENTITY;
  for (const platform of platforms) {
    if (bounce[platform] === 0 || !isUnderfoot(world, player, platform)) continue;
    if (support === NO_ENTITY || isHigher(world, platform, support)) support = platform;
  }
  for (const platform of platforms) {
    if (bounce[platform] !== 0 || !world.isAlive(platform) || !isUnderfoot(world, player, platform))
      continue;
    if (support !== NO_ENTITY && isHigher(world, support, platform)) continue;
    world.emit('broke', platform, 0, player);
    world.destroy(platform);
  }
  if (support === NO_ENTITY) return;

  const { y } = world.store(Position);
  const { halfHeight, offsetY } = world.store(Box);
  y[player] = y[support] - halfHeight[support] - offsetY[player];
  velocity.y[player] = -bounce[support];
  world.emit('bounced', support, bounce[support], player);
  // The other player may have used it up on this same tick.
  if (!fragile[support] || !world.isAlive(support)) return;
  world.emit('vanished', support, 0, player);
  world.destroy(support);
}

/** Feet that rose through a platform and ended above it touched it, but have not landed. */
function isUnderfoot(world: World, player: Entity, platform: Entity): boolean {
  if (!world.resource(Contacts).between(platform, player)) return false;
  const { y } = world.store(Position);
  const { halfHeight, offsetY } = world.store(Box);
  return y[player] + offsetY[player] >= y[platform] - halfHeight[platform] - TOLERANCE;
}

function isHigher(world: World, a: Entity, b: Entity): boolean {
  const { y } = world.store(Position);
  const { halfHeight } = world.store(Box);
  return y[a] - halfHeight[a] < y[b] - halfHeight[b];
}
