import { clamp, Position, Velocity } from '#engine';
import { Elite, WindUp } from '#components/overdrive';
import { isCrowded } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { attackRate } from '../bolts.ts';
import { Aimed, Gunnery } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

const ELITE_ATTACK_RATE = 2.5;

/** Has each enemy attack as its kind does, whenever it is due. */
export const gunnery = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'gunnery',
  query: [Gunnery],
  runFor(world, shooter) {
    const { nextAt, lastAt, firesAt } = world.store(Gunnery);
    const { tick } = world;
    if (tick < nextAt[shooter] || tick > lastAt[shooter] || isCrowded(world)) return;
    const { windUpTicks, reloadTicks, attack } = world.rules.armaments[world.kindOf(shooter)];
    const rate = attackRate(world) * (world.has(shooter, Elite) ? ELITE_ATTACK_RATE : 1);
    firesAt[shooter] = tick + windUpTicks;
    nextAt[shooter] = firesAt[shooter] + Math.round(reloadTicks / rate);
    attack(world, shooter, windUpTicks);
  },
});

/** The shortest flight that a shot is aimed for, even if an edit has put the shot next to the ship. */
const LEAST_FLIGHT_TICKS = 10;
const MOST_LEAD_TICKS = 60;

/** Re-aims each waiting shot on every tick, so that it leaves toward the ship's latest position. */
export const aiming = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'aiming',
  query: [Aimed, WindUp],
  runFor(world, shot) {
    const { field } = world.rules;
    const { offsetX, offsetY, follows, lead, speed } = world.store(Aimed);
    const { aimX, aimY, aimZ } = world.store(WindUp);
    const { x, y, z } = world.store(Position);
    const velocity = world.store(Velocity);
    const ship = nearestPlayer(world, shot);
    const ticks = Math.max(LEAST_FLIGHT_TICKS, -z[shot] / speed[shot] || 0);
    const leadTicks = lead[shot] * Math.min(ticks, MOST_LEAD_TICKS);
    const shipX = clamp(x[ship] + velocity.x[ship] * leadTicks, field.minX, field.maxX);
    const shipY = clamp(y[ship] + velocity.y[ship] * leadTicks, field.minY, field.maxY);
    aimX[shot] = (follows[shot] * shipX + offsetX[shot] - x[shot]) / ticks;
    aimY[shot] = (follows[shot] * shipY + offsetY[shot] - y[shot]) / ticks;
    aimZ[shot] = speed[shot];
  },
});
