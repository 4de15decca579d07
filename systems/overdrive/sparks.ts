import { cosTurns, defineComponent, int, NO_ENTITY, ref, sinTurns } from '#engine';
import type { Entity, Prefab, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { positionOf } from '../positions.ts';
import { nearestThreat, shatter } from './breaking.ts';
import { homeIn } from './homing.ts';
import { isCrowded } from './stages.ts';

export interface SparkRules {
  /** How far away a target can be, and the `speed` at which a spark sets out before it turns. */
  readonly spark: { readonly range: number; readonly speed: number };
}

/** A shot of a perk's, which breaks its `target` on the tick `arrivesAt`. It can't miss. */
const Spark = defineComponent('Spark', { target: ref(), arrivesAt: int() });

/** A threat that a spark is on its way to. */
const SparkTarget = defineComponent('SparkTarget', {});

const FLIGHT_TICKS = 20;
/** Each spark leaves this many turns round from the last, so that several make a fan. */
const TURNS_BETWEEN_SPARKS = 0.38;

export const sparkPrefab: Prefab = (world, entity) =>
  world.attach(entity, Spark, { arrivesAt: world.tick + FLIGHT_TICKS });

/** Sends a spark at the nearest threat that has none coming. Returns whether there was one. */
export function fireSpark(world: World<SparkRules>, player: Entity): boolean {
  const { range, speed } = world.rules.spark;
  const from = positionOf(world, player);
  const threat = nearestThreat(world, from, range, (entity) => !world.has(entity, SparkTarget));
  if (threat === NO_ENTITY || isCrowded(world)) return false;
  const spark = world.spawn('spark', from);
  const angle = TURNS_BETWEEN_SPARKS * world.serialOf(spark);
  world.place(spark, { vx: speed * cosTurns(angle), vy: speed * sinTurns(angle) });
  world.store(Spark).target[spark] = threat;
  world.giveTo(spark, player);
  world.attach(threat, SparkTarget);
  world.emit('sparked', spark);
  return true;
}

/** Steers each spark, and breaks its target as it arrives. */
export const sparks = definePerEntitySystem({
  name: 'sparks',
  query: [Spark],
  runFor(world, spark) {
    const { target, arrivesAt } = world.store(Spark);
    const threat = target[spark];
    if (threat !== NO_ENTITY && world.tick < arrivesAt[spark]) {
      return homeIn(world, spark, threat, arrivesAt[spark]);
    }
    if (threat !== NO_ENTITY) shatter(world, threat);
    world.destroy(spark);
  },
});
