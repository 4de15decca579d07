import { Passing } from '#components/index';
import { cosTurns, Position, seconds, sinTurns, turnsOf } from '#engine';
import type { Entity, Motion, Prefab, System, World } from '#engine';
import { EnemyShot, Shooter, Threat } from '#components/overdrive';
import { orbit } from '../orbits.ts';
import { definePerEntitySystem } from '../per-entity.ts';
import { nearestPlayer } from '../players.ts';
import type { Attack } from './bosses.ts';
import { attachThreat, PICTURE_MARGIN, type Body } from './enemies.ts';
import { heatOf } from './heat.ts';
import { isCrowded } from './stages.ts';
import { windUp } from './threats.ts';

const DEFAULT_WIND_UP_TICKS = seconds(0.8);

export function velocityAt(angle: number, speed: number): Motion {
  return { vx: speed * cosTurns(angle), vy: speed * sinTurns(angle) };
}

/** The angle from an entity to the nearer player, in turns, where 1 is 360°. */
export function angleToPlayer(world: World, from: Entity): number {
  const { x, y } = world.store(Position);
  const player = nearestPlayer(world, from);
  return turnsOf(x[player] - x[from], y[player] - y[from]);
}

export interface Shot {
  readonly kind: string;
  readonly speed: number;
  /** How far from the shooter's centre the shot appears. */
  readonly muzzleDistance: number;
  readonly windUpTicks?: number;
}

/** Spawns a shot that waits on its shooter as a warning, and then flies straight at `angle`. */
function shoot(world: World, shooter: Entity, shot: Shot, angle: number): void {
  const entity = world.spawn(shot.kind);
  const ticks = shot.windUpTicks ?? DEFAULT_WIND_UP_TICKS;
  orbit(world, entity, shooter, { radius: shot.muzzleDistance, angle });
  windUp(world, entity, ticks, velocityAt(angle, shot.speed * heatOf(world).shotSpeed));
  world.attach(entity, EnemyShot);
  world.attach(entity, Threat, { harmlessFor: ticks });
}

/** `count` shots centred on `angle`, `spread` turns apart. With no `spread` they make a ring. */
type Pattern = { readonly angle: number; readonly count: number; readonly spread?: number };

export function volley(world: World, shooter: Entity, shot: Shot, pattern: Pattern): void {
  const { angle, count, spread = 1 / count } = pattern;
  for (let i = 0; i < count; i++)
    shoot(world, shooter, shot, angle + (i - (count - 1) / 2) * spread);
}

/** The prefab of a shot. */
export function projectile(body: Body): Prefab {
  return (world, entity) => {
    attachThreat(world, entity, body);
    world.attach(entity, Passing, { margin: body.radius + PICTURE_MARGIN });
  };
}

/** A system in which each enemy with a gun (`Shooter`) shoots at the player when it `canFire`. */
export function shooters<W extends World>(
  name: string,
  shot: Shot,
  reloadTicks: number,
  canFire: (world: W, shooter: Entity) => boolean,
): System<W> {
  return definePerEntitySystem<W>({
    name,
    query: [Shooter],
    runFor(world, shooter) {
      const { nextAt } = world.store(Shooter);
      if (world.tick < nextAt[shooter] || !canFire(world, shooter) || isCrowded(world)) return;
      shoot(world, shooter, shot, angleToPlayer(world, shooter));
      nextAt[shooter] = world.tick + reloadTicks;
    },
  });
}

/** A boss's ring of shots. When `attackIndex` is odd, it is rotated by half the gap between shots. */
export function ring(shot: Shot, { count }: { count: number }): Attack<World> {
  return (world, boss, attackIndex) =>
    volley(world, boss, shot, { angle: attackIndex / count / 2, count });
}

/** A boss's fan of shots at the player, `spread` turns apart, where 1 turn is 360°. */
export function fan(shot: Shot & { spread: number }, { count }: { count: number }): Attack<World> {
  return (world, boss) =>
    volley(world, boss, shot, { angle: angleToPlayer(world, boss), count, spread: shot.spread });
}

/** A boss's ring whose shots leave one after another, `gapTicks` apart, starting toward the player. */
export function spiral(
  shot: Shot,
  { count, gapTicks }: Record<'count' | 'gapTicks', number>,
): Attack<World> {
  return (world, boss) => {
    const first = angleToPlayer(world, boss);
    for (let i = 0; i < count; i++) {
      const windUpTicks = DEFAULT_WIND_UP_TICKS + i * gapTicks;
      shoot(world, boss, { ...shot, windUpTicks }, first + i / count);
    }
  };
}
