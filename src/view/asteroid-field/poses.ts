import { Lifetime } from '#components/index';
import { clamp, Identity, TICKS_PER_SECOND, type Entity, type World } from '#engine';
import { noise, type Pose } from '#view';

const ROCK_SHAPES = 4;
const OPENING_TICKS = 15;
const WARNING_PULSES_PER_SECOND = 2.5;

/** The name of the rock picture for the entity with this serial id. */
export function rockPicture(id: number): string {
  return `rock-${1 + Math.floor(noise(id, 1) * ROCK_SHAPES)}`;
}

/** A rock's rotation in radians. Each rock spins in its own direction, at its own speed. */
export function tumble(id: number, tick: number): number {
  return id + tick * (noise(id, 2) < 0.5 ? -1 : 1) * (0.008 + 0.025 * noise(id, 3));
}

/** A pickup grows as it appears, and pulses through its last second. */
export function pickupPose(world: World, entity: Entity, tick: number): Pose {
  const growth = clamp((tick + 1 - world.store(Identity).bornAt[entity]) / OPENING_TICKS, 0, 1);
  const secondsLeft = (world.store(Lifetime).endsAt[entity] - tick) / TICKS_PER_SECOND;
  const pulses = Math.max(0, 1 - secondsLeft) * WARNING_PULSES_PER_SECOND;
  const fade = (1 - Math.cos(pulses * 2 * Math.PI)) / 2;
  return { scale: growth * (2 - growth) * (1 - 0.15 * fade), alpha: 1 - 0.7 * fade, depth: -0.5 };
}
