import { seconds, type Entity, type World } from '#engine';
import { weakPointsInPhase, type Attack } from '#systems/overdrive/bosses';
import { fireBolts, type Aim } from '../bolts.ts';
import { shipXY } from '../field.ts';
import { CENTRE_ONLY, type Spot } from '../patterns.ts';
import type { Armament, SpaceOverdriveWorld } from '../rules.ts';

const WIND_UP_TICKS = seconds(0.8);

export type BossAttack = Attack<SpaceOverdriveWorld>;

/** The piece that makes this attack. The weak points of the current phase take turns. */
function shooterOf(world: World, boss: Entity, attackIndex: number): Entity {
  const guns = weakPointsInPhase(world, boss);
  return guns[attackIndex % guns.length] ?? boss;
}

/** Turns a fighter's attack into a boss's, fired from one of the boss's weak points. */
export function fromWeakPoint(fire: Armament['attack']): BossAttack {
  return (world, boss, attackIndex) =>
    fire(world, shooterOf(world, boss, attackIndex), WIND_UP_TICKS);
}

/** Fires a bolt at each of `spots`, which are offsets from the ship. */
export function boltVolley(spots: readonly Spot[], aim?: Aim): BossAttack {
  const bolts = { kind: 'plasma', windUpTicks: WIND_UP_TICKS, spots, ...aim };
  return (world, boss, attackIndex) => fireBolts(world, shooterOf(world, boss, attackIndex), bolts);
}

/** Fires `count` pairs of bolts: one that tracks the ship, and one at where the ship is now. */
export function boltStream({ count, gapTicks }: { count: number; gapTicks: number }): BossAttack {
  return (world, boss, attackIndex) => {
    const { x, y } = shipXY(world, boss);
    for (let i = 0; i < count; i++) {
      const gun = shooterOf(world, boss, attackIndex + i);
      const bolt = { kind: 'plasma', windUpTicks: WIND_UP_TICKS + i * gapTicks };
      fireBolts(world, gun, { ...bolt, spots: CENTRE_ONLY, lead: (i % 3) * 0.4 });
      fireBolts(world, gun, { ...bolt, spots: [[x, y]], follows: 0 });
    }
  };
}
