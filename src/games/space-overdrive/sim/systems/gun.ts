import { Lifetime, PowerUps } from '#components/index';
import { clamp, defineSystem, InPlay, Position, type Entity } from '#engine';
import { withPerks } from '#systems/overdrive/perk';
import { isCrowded } from '#systems/overdrive/stages';
import { wingmenOf } from '#systems/overdrive/wingmen';
import { definePerEntitySystem } from '#systems/per-entity';
import { Gun } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';
import { LANE_SPREAD } from './lanes.ts';

const STRAIGHT = { offset: 0, veer: 0 };
/** Keeps sixty additions of 7/60 from falling just short of 7. */
const ROUNDING = 1e-9;

/** The gun fires by itself. */
export const gun = defineSystem<SpaceOverdriveWorld>({
  name: 'gun',
  query: [Gun, PowerUps, InPlay],
  run(world, ships) {
    if (world.stats.won) return;
    const settings = world.rules.gun;
    const { tier, load, shots } = world.store(Gun);
    const { rapidFireTicks } = world.store(PowerUps);
    for (const ship of ships) {
      load[ship] += rapidFireTicks[ship] > 0 ? settings.rapidRate : settings.rate;
      if (load[ship] < 1 - ROUNDING || isCrowded(world)) continue;
      load[ship] = Math.min(load[ship] - 1, 1);
      // An edit may have set the tier to anything.
      const barrels = settings.tiers[clamp(Math.floor(tier[ship]), 1, settings.tiers.length) - 1];
      const range = settings.range + settings.reachRange * withPerks(world, ship, 'reach', 0);
      for (const barrel of barrels) fire(world, ship, barrel, range);
      world.emit('fired', ship, barrels.length);
      if (++shots[ship] % settings.wingmanEvery !== 0) continue;
      for (const wingman of wingmenOf(world, ship)) fire(world, wingman, STRAIGHT, range);
    }
  },
});

function fire(
  world: SpaceOverdriveWorld,
  from: Entity,
  { offset, veer }: typeof STRAIGHT,
  range: number,
): void {
  const { speed } = world.rules.gun;
  const { x, y } = world.store(Position);
  const [vx, vy] = [(x[from] * LANE_SPREAD + veer) * speed, y[from] * LANE_SPREAD * speed];
  const laser = world.spawn('laser', { x: x[from] + offset, y: y[from], vx, vy, vz: -speed });
  world.giveTo(laser, from);
  const ticks = Math.round(range / speed);
  world.attach(laser, Lifetime, { endsAt: world.tick + ticks - 1 });
}

/** Gems grow the gun a tier at a time, and being hit costs a tier. */
export const gunGrowth = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'gun-growth',
  query: [Gun],
  runFor(world, ship) {
    const { gemsPerTier, gems: gemsByKind } = world.rules.gun;
    const { tier, gems } = world.store(Gun);
    tier[ship] = clamp(Math.floor(tier[ship]), 1, gemsPerTier.length + 1);
    for (const { kind } of world.eventsFor(ship, 'collected')) {
      if (tier[ship] > gemsPerTier.length) break;
      gems[ship] += gemsByKind[kind] ?? 0;
      if (gems[ship] < gemsPerTier[tier[ship] - 1]) continue;
      gems[ship] = 0;
      world.emit('gunUp', ship, ++tier[ship]);
    }
    if (world.eventsFor(ship, 'hit').length === 0) return;
    gems[ship] = 0;
    if (tier[ship] > 1) world.emit('gunDown', ship, --tier[ship]);
  },
});
