import { Shield } from '#components/index';
import { Hearts } from '#components/overdrive';
import type { Entity, GameEvent, World } from '#engine';
import { burstFrom } from '../breaking.ts';
import { definePerk } from '../perk.ts';

type Rules = { payback: { radius: number; radiusPerLevel: number } };

function shockWave(world: World<Rules>, player: Entity, level: number, hit: GameEvent): void {
  const { radius, radiusPerLevel } = world.rules.payback;
  burstFrom(world, player, hit, radius + radiusPerLevel * (level - 1));
}

export const payback = definePerk<Rules>({
  id: 'payback',
  name: 'Payback',
  text: 'A hit sets off a shock wave',
  // The hit that ends a run sets off nothing.
  canAct: (world, player) =>
    world.store(Hearts).count[player] + world.store(Shield).hitsLeft[player] > 1,
  priority: 3,
  on: { hit: shockWave, shieldLost: shockWave },
});
