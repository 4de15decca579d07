import { Pilot, POWER_UP_TIMERS, type SpaceWorld } from '../../src/components/space.ts';
import { endRun } from '../death.ts';

export interface RespawnSettings {
  readonly health: number;
  readonly safeTicks: number;
}

/** Follows the explosion: one life goes, and the ship comes back if another is left. */
export function loseLife(world: SpaceWorld, { health, safeTicks }: RespawnSettings): void {
  const { stats } = world;
  stats.lives = Math.max(0, stats.lives - 1);
  for (const timer of POWER_UP_TIMERS) stats[timer] = 0;
  if (stats.lives === 0) return endRun(world);
  stats.health = health;
  world.status = 'playing';
  world.resource(Pilot).safeUntil = world.tick + safeTicks;
  world.place(world.player, { x: 0, y: 0, vx: 0, vy: 0 });
  world.emit('respawned', world.player);
}
