import { Position, Velocity, type Entity, type World } from '#engine';

/** How hard a missile turns, as a multiple of the least turn that would reach the target on time. */
const TURN_FACTOR = 3;

/** Turns a missile for one tick, so that it meets the target on the tick `arrivesAt`. */
export function homeIn(world: World, missile: Entity, target: Entity, arrivesAt: number): void {
  const { x, y, z } = world.store(Position);
  const { x: vx, y: vy, z: vz } = world.store(Velocity);
  const ticks = Math.max(1, arrivesAt - world.tick);
  const turn = Math.min(1, TURN_FACTOR / ticks);
  vx[missile] += turn * (vx[target] + (x[target] - x[missile]) / ticks - vx[missile]);
  vy[missile] += turn * (vy[target] + (y[target] - y[missile]) / ticks - vy[missile]);
  vz[missile] += turn * (vz[target] + (z[target] - z[missile]) / ticks - vz[missile]);
}
