import { clamp, cosTurns, Position, sinTurns, Velocity } from 'liftoff-arcade/engine';
import { definePerEntitySystem, positionOf } from 'liftoff-arcade/systems';
import { Gunner, Weaver } from '../components.ts';
import { boltTrajectory } from '../hazards.ts';
import type { SpaceWorld } from '../rules.ts';

/** Sways each alien from side to side, while it closes in on the ship's x and y. */
export const weaving = definePerEntitySystem<SpaceWorld>({
  name: 'weaving',
  query: [Weaver],
  runFor(world, alien) {
    const { periodTicks, swayX, swayY, homing, topHomingSpeed: most } = world.rules.weave;
    const { phase } = world.store(Weaver);
    const { x, y } = world.store(Position);
    const { x: vx, y: vy } = world.store(Velocity);
    const ship = world.player;
    phase[alien] += 1 / periodTicks;
    vx[alien] = clamp((x[ship] - x[alien]) * homing, -most, most) + swayX * cosTurns(phase[alien]);
    vy[alien] = clamp((y[ship] - y[alien]) * homing, -most, most) + swayY * sinTurns(phase[alien]);
  },
});

export const alienFire = definePerEntitySystem<SpaceWorld>({
  name: 'alien-fire',
  query: [Gunner],
  runFor(world, gunner) {
    const { fromLevel, everyTicks, nearestZ } = world.rules.alienBolt;
    if (world.stats.level < fromLevel) return;
    const { ticksLoading } = world.store(Gunner);
    const { z } = world.store(Position);
    if (++ticksLoading[gunner] < everyTicks || z[gunner] > nearestZ) return;
    ticksLoading[gunner] = 0;
    world.spawn('alienBolt', boltTrajectory(world, positionOf(world, gunner)));
    world.emit('fired', gunner);
  },
});
