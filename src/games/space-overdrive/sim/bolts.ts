import { Position, type Entity, type Values, type World } from '#engine';
import { orbit } from '#systems/orbits';
import { heatOf } from '#systems/overdrive/heat';
import { stageClock } from '#systems/overdrive/stages';
import { windUp } from '#systems/overdrive/threats';
import { Aimed, Bolt, Gunnery } from './components.ts';
import { shipXY } from './field.ts';
import type { Spot } from './patterns.ts';
import { passingEnemy } from './prefabs.ts';
import type { Armament, SpaceOverdriveWorld } from './rules.ts';

export function boltSpeed(world: SpaceOverdriveWorld): number {
  const [first, last] = world.rules.enemyFire(world).boltSpeeds;
  const share = Math.min(1, stageClock(world) / world.rules.bossAt);
  return (first + (last - first) * share) * heatOf(world).shotSpeed;
}

/** The factor on how often enemies attack. */
export function attackRate(world: SpaceOverdriveWorld): number {
  return world.rules.enemyFire(world).attackRate * heatOf(world).hazardRate;
}

/** For each field, see `Aimed`. */
export type Aim = Values<typeof Aimed.fields>;
type Shot = Aim & { readonly kind: string; readonly windUpTicks: number };

/** Spawns a shot that waits on its shooter as a warning, and is aimed at the moment of launch. */
function windUpShot(world: World, shooter: Entity, { kind, windUpTicks, ...aim }: Shot): Entity {
  const shot = world.spawn(kind, { z: world.store(Position).z[shooter] });
  orbit(world, shot, shooter, { radius: 0 });
  windUp(world, shot, windUpTicks);
  world.attach(shot, Aimed, aim);
  return shot;
}

/** An attack with one shot of this kind, which a roll can't deflect. */
export function singleShot(kind: string, aim: Aim): Armament['attack'] {
  return (world, shooter, windUpTicks) => windUpShot(world, shooter, { kind, windUpTicks, ...aim });
}

const BOLT = { radius: 0.45, loot: 0 };

/** The prefab of a shot that a roll deflects. Lasers pass through it, but a perk can break it. */
export const boltPrefab = passingEnemy(BOLT, (world, entity) => world.attach(entity, Bolt));

type Volley = Shot & { readonly spots: readonly Spot[] };

/** Fires a bolt at each of `spots`, which are offsets from the ship unless `follows` is 0. */
export function fireBolts(world: SpaceOverdriveWorld, shooter: Entity, volley: Volley): void {
  const { spots, ...shot } = volley;
  const speed = boltSpeed(world);
  for (const [offsetX, offsetY] of spots) {
    const bolt = windUpShot(world, shooter, { speed, ...shot, offsetX, offsetY });
    world.attach(bolt, Bolt, { shooter: world.serialOf(shooter) });
  }
}

const ROUND_GAP_TICKS = 11;

/**
 * An attack that fires bolts at `spots`, once for each of `leads` (see `Aimed`), in as many rounds
 * as the stage says. One more bolt goes where the ship was earlier, so that circling is no defence.
 */
export const burstFire =
  (kind: string, spots: readonly Spot[], leads = [0]): Armament['attack'] =>
  (world, shooter, windUpTicks) => {
    for (let i = 0; i < world.rules.enemyFire(world).rounds; i++) {
      const round = { kind, spots, windUpTicks: windUpTicks + i * ROUND_GAP_TICKS };
      for (const lead of leads) fireBolts(world, shooter, { ...round, lead });
    }
    const { oldShipX, oldShipY } = world.store(Gunnery);
    const earlierPlace: Spot = [oldShipX[shooter], oldShipY[shooter]];
    fireBolts(world, shooter, { kind, windUpTicks, spots: [earlierPlace], follows: 0 });
    ({ x: oldShipX[shooter], y: oldShipY[shooter] } = shipXY(world, shooter));
  };
