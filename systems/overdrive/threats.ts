import { Attached, Orbit } from '#components/index';
import { defineSystem, Not, Velocity } from '#engine';
import type { Entity, Motion, System, World } from '#engine';
import { Announced, Threat, WindUp } from '#components/overdrive';
import { definePerEntitySystem } from '../per-entity.ts';

/** Whether it is a threat whose warning is over. */
export function canHarm(world: World, entity: Entity): boolean {
  return (
    world.isAlive(entity) &&
    world.has(entity, Threat) &&
    world.store(Threat).harmlessFor[entity] <= 0
  );
}

/** Counts down each visible threat's `harmlessFor`. It follows `hearts`, so no warning ends early. */
export function warnings<W extends World>(
  isInView: (world: W, entity: Entity) => boolean,
): System<W> {
  return defineSystem<W>({
    name: 'warnings',
    query: [Threat],
    run(world, threats) {
      const { harmlessFor } = world.store(Threat);
      for (const threat of threats) {
        if (harmlessFor[threat] <= 0) continue;
        if (world.has(threat, Announced) || isInView(world, threat)) harmlessFor[threat]--;
      }
    },
  });
}

/** Shows an attack for `ticks`, and then sends the entity off with the velocity of `aim`. */
export function windUp(world: World, entity: Entity, ticks: number, aim: Motion = {}): void {
  const { vx: aimX = 0, vy: aimY = 0, vz: aimZ = 0 } = aim;
  const since = world.tick;
  world.attach(entity, WindUp, { since, launchAt: since + ticks, aimX, aimY, aimZ });
  world.place(entity, { vx: 0, vy: 0, vz: 0 });
  world.emit('windUp', entity, ticks);
}

/** Removes each threat whose parent has gone, such as a shot that was still forming on its shooter. */
export const orphans = definePerEntitySystem({
  name: 'orphans',
  query: [Threat, Orbit, Not(Attached)],
  runFor: (world, threat) => world.destroy(threat),
});

/** Launches each entity whose wind-up has ended. */
export const windUps = definePerEntitySystem({
  name: 'wind-ups',
  query: [WindUp],
  runFor(world, entity) {
    const { launchAt, aimX, aimY, aimZ } = world.store(WindUp);
    const velocity = world.store(Velocity);
    if (world.tick < launchAt[entity]) return;
    velocity.x[entity] = aimX[entity];
    velocity.y[entity] = aimY[entity];
    velocity.z[entity] = aimZ[entity];
    world.detach(entity, WindUp);
    world.detach(entity, Orbit);
    world.detach(entity, Attached);
    world.emit('launched', entity);
  },
});
