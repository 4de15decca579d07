import { defineComponent, Position, seconds } from '#engine';
import { angleToPlayer, velocityAt } from '#systems/overdrive/shots';
import { windUp } from '#systems/overdrive/threats';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { speedFactor } from '../difficulty.ts';
import { isInView, monster } from '../prefabs.ts';
import type { JumpEnemy, JumpOverdriveWorld } from '../rules.ts';
import { floating } from '../tower/legend.ts';

/** A bat that has not swooped yet. */
export const Roosting = defineComponent('Roosting', {});

const BODY = { radius: 18, loot: 3 };
const SWOOP = { wakesWithin: 330, windUpTicks: seconds(0.75), speed: 4 };

/** A bat wakes as the fox comes near, shows its line of attack, and swoops along that line once. */
const swooping = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'swooping',
  query: [Roosting],
  runFor(world, entity) {
    const { y } = world.store(Position);
    if (y[nearestPlayer(world, entity)] - y[entity] > SWOOP.wakesWithin || !isInView(world, entity))
      return;
    const aim = velocityAt(angleToPlayer(world, entity), SWOOP.speed * speedFactor(world));
    world.detach(entity, Roosting);
    windUp(world, entity, SWOOP.windUpTicks, aim);
  },
});

export const bat: JumpEnemy = {
  rules: { legend: { v: floating('bat') } },
  kinds: { bat: monster(BODY, (world, entity) => world.attach(entity, Roosting)) },
  systems: [{ system: swooping, before: 'wind-ups' }],
};
