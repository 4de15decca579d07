import { Lifetime } from '#components/index';
import { Threat } from '#components/overdrive';
import { defineComponent, defineSystem, int, NO_ENTITY, ref, seconds } from '#engine';
import type { Entity, Prefab, World } from '#engine';
import { distanceTo, positionOf, type Point3D } from '../../positions.ts';
import { breakerPrefab } from '../breakers.ts';
import { shatter, SHATTERABLE } from '../breaking.ts';
import { defineEvolution } from '../evolution.ts';
import { homeIn } from '../homing.ts';
import { canHarm } from '../threats.ts';

export interface VortexRules {
  /** A black hole catches what comes within `pullRadius`. At most one opens in `everyTicks`. */
  readonly vortex: { readonly pullRadius: number; readonly everyTicks: number };
}

const Vortex = defineComponent('Vortex', {});
/** The tick from which the player's next black hole can open. */
const VortexTimer = defineComponent('VortexTimer', { nextAt: int() });
/** A threat that is falling into the black hole `by`, which it reaches on the tick `arrivesAt`. */
const Caught = defineComponent('Caught', { by: ref(), arrivesAt: int() });

const OPEN_TICKS = seconds(2);
const FALLING_TICKS = 24;

export const vortexPrefab: Prefab = (world, entity) => {
  breakerPrefab('vortex')(world, entity);
  world.attach(entity, Vortex);
  world.attach(entity, Lifetime, { endsAt: world.tick + OPEN_TICKS });
};

function open(world: World<VortexRules>, player: Entity, { x, y, z }: Point3D): void {
  const { nextAt } = world.store(VortexTimer);
  if (world.tick < nextAt[player]) return;
  nextAt[player] = world.tick + world.rules.vortex.everyTicks;
  world.spawn('vortex', { x, y, z });
}

export const vortex = defineEvolution<VortexRules>({
  id: 'vortex',
  name: 'Black hole',
  text: 'What you smash collapses, and swallows all that is near',
  base: 'magnet',
  partner: 'blast',
  component: VortexTimer,
  onTaken: (world, player) => open(world, player, positionOf(world, player)),
  on: { smashed: (world, player, _level, event) => open(world, player, event) },
});

/** Drags threats into each black hole. They are harmless on the way, which may lead past a player. */
export const swallowing = defineSystem({
  name: 'swallowing',
  queries: { holes: [Vortex], falling: [Caught] },
  run(world, { holes, falling }) {
    for (const threat of falling) {
      const { by, arrivesAt } = world.store(Caught);
      if (by[threat] === NO_ENTITY || world.tick >= arrivesAt[threat]) shatter(world, threat);
      else homeIn(world, threat, by[threat], arrivesAt[threat]);
    }
    for (const hole of holes) catchThreats(world as World<VortexRules>, hole);
  },
});

function catchThreats(world: World<VortexRules>, hole: Entity): void {
  const centre = positionOf(world, hole);
  for (const threat of world.query(SHATTERABLE)) {
    if (distanceTo(world, threat, centre) > world.rules.vortex.pullRadius) continue;
    if (!canHarm(world, threat)) continue;
    world.attach(threat, Caught, { by: hole, arrivesAt: world.tick + FALLING_TICKS });
    world.store(Threat).harmlessFor[threat] = 2 * FALLING_TICKS;
  }
}
