import { Collider } from '#components/index';
import { defineComponent, int, NO_ENTITY, seconds, type Entity } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { shipXY } from '../field.ts';
import { fighter, timedHazard } from '../prefabs.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

/** A beam, which ends if the entity with the serial id `from` is destroyed. */
export const Beam = defineComponent('Beam', { from: int() });

const BEAM_RADIUS = 1.3;

/** Marks where the ship is, and then burns that spot. A roll won't deflect a beam. */
export function fireBeam(world: SpaceOverdriveWorld, shooter: Entity): void {
  const beam = world.spawn('beam', shipXY(world, shooter));
  world.attach(beam, Beam, { from: world.serialOf(shooter) });
}

/** Shooting an enemy down cuts off its beam. */
const beams = definePerEntitySystem({
  name: 'beams',
  query: [Beam],
  runFor(world, beam) {
    if (world.find(world.store(Beam).from[beam]) === NO_ENTITY) world.destroy(beam);
  },
});

/** A fighter that fires a beam. */
export const prism = fighter('prism', {
  radius: 1.35,
  health: 6,
  loot: 1,
  points: 70,
  windUpTicks: seconds(0.8),
  reloadTicks: seconds(2.4),
  attack: fireBeam,
  kinds: { beam: timedHazard(Collider, { radius: BEAM_RADIUS }) },
  systems: [{ system: beams, before: 'homing' }],
});
