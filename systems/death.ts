import { defineResource } from '../src/engine/resource.ts';
import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';

export const Death = defineResource('Death', () => ({ tick: 0 }));

/** Starts the pause that follows a fatal hit. */
export function killPlayer(world: World): void {
  world.status = 'dying';
  world.resource(Death).tick = world.tick;
  world.emit('died', world.player);
}

export function endRun(world: World): void {
  world.status = 'over';
  world.emit('gameOver', world.player);
}

/** Calls `afterwards` once the player has been dying for `ticks`. */
export function deathTimer<W extends World>(
  ticks: number,
  afterwards: (world: W) => void,
): System<W> {
  return defineSystem({
    name: 'death-timer',
    whileFrozen: true,
    run(world: W) {
      if (world.status !== 'dying') return;
      if (world.tick - world.resource(Death).tick >= ticks) afterwards(world);
    },
  });
}
