import { Box, Group } from '#components/index';
import type { Entity } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { offerGates } from '#systems/overdrive/gates';
import { stageNumber } from '#systems/overdrive/stages';
import type { SpaceOverdriveWorld, SpaceWave } from '../rules.ts';

/** Spawns one of `count` gates side by side. Together they fill the field, so that none is missed. */
export function spawnAcross(
  world: SpaceOverdriveWorld,
  kind: string,
  index: number,
  count: number,
): Entity {
  const { field, gate, ship } = world.rules;
  const apart = (gate.apart * 3) / count;
  const entity = appear(world, kind, { x: (index - (count - 1) / 2) * apart });
  // Each is narrowed by the ship's reach, so the ship touches only the one that its centre is in.
  const halfWidth = apart / 2 - ship.pickupRadius + 0.01;
  world.attach(entity, Box, { halfWidth, halfHeight: field.maxY, group: Group.pickup });
  return entity;
}

/** A gate for each perk of an offer. A stage has the offer 1 at its end, and may have 0 before that. */
export const gateRow =
  (offer: number): SpaceWave =>
  (world) => {
    if (world.stats.won) return;
    offerGates(world, 2 * (stageNumber(world) - 1) + offer, (index, count) =>
      spawnAcross(world, 'gate', index, count),
    );
  };
