import type { SpaceWorld } from '../../src/components/space.ts';
import { defineResource } from '../../src/engine/resource.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';

const Earned = defineResource('EarnedLevel', () => ({ level: 1 }));

/** Sets the level when the score crosses a threshold. In between, an edited level stays. */
export function levels(table: readonly { readonly fromScore: number }[]): System<SpaceWorld> {
  return defineSystem({
    name: 'levels',
    run(world: SpaceWorld) {
      const { stats } = world;
      const earned = world.resource(Earned);
      let level = 1;
      while (level < table.length && stats.score >= table[level].fromScore) level++;
      if (level === earned.level) return;
      if (level > stats.level) world.emit('levelUp', world.player, level);
      stats.level = earned.level = level;
    },
  });
}
