import type { GameEvent, World } from '#engine';
import { positionOf } from '../../positions.ts';
import { burst } from '../breaking.ts';
import { definePerk } from '../perk.ts';

type Rules = { payback: { radius: number; radiusPerLevel: number } };

function shockWave(world: World<Rules>, hit: Readonly<GameEvent>, level: number): void {
  const { radius, radiusPerLevel } = world.rules.payback;
  const atPlayer = { ...hit, ...positionOf(world, world.player) };
  burst(world, atPlayer, radius + radiusPerLevel * (level - 1));
}

export const payback = definePerk<Rules>({
  id: 'payback',
  name: 'Payback',
  text: 'A hit sets off a shock wave',
  priority: 3,
  on: { hit: shockWave, shieldLost: shockWave },
});
