import { Pilot, type SpaceWorld } from '../../src/components/space.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';

export interface CannonSettings {
  readonly everyTicks: number;
  readonly rapidEveryTicks: number;
}

/** Fires while the trigger is down. It times from the last shot, so tapping is no faster. */
export function cannon(
  { everyTicks, rapidEveryTicks }: CannonSettings,
  spawnLaser: (world: SpaceWorld) => void,
): System<SpaceWorld> {
  return defineSystem({
    name: 'cannon',
    run(world: SpaceWorld) {
      if (!world.input.fire || world.status !== 'playing') return;
      const pilot = world.resource(Pilot);
      const reload = world.stats.rapidFireTicks > 0 ? rapidEveryTicks : everyTicks;
      if (world.tick - pilot.lastShotAt < reload) return;
      pilot.lastShotAt = world.tick;
      pilot.shots++;
      spawnLaser(world);
      world.emit('fired', world.player);
    },
  });
}
