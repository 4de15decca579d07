import { Box, Group } from '#components/index';
import type { Entity } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { offerWave } from '../pickups.ts';
import type { SpaceOverdriveWorld, SpaceWave } from '../rules.ts';

/** This many gates are `rules.gate.apart` from each other. Fewer are spread over the same width. */
const USUAL_COUNT = 3;

/** Spawns one of `count` gates side by side. Together they fill the field, so that none is missed. */
export function spawnAcross(
  world: SpaceOverdriveWorld,
  kind: string,
  index: number,
  count: number,
): Entity {
  const { field, gate, ship } = world.rules;
  const apart = (gate.apart * USUAL_COUNT) / count;
  const entity = appear(world, kind, { x: (index - (count - 1) / 2) * apart });
  // Each is narrowed by the ship's reach, so the ship touches only the one that its centre is in.
  const halfWidth = apart / 2 - ship.pickupRadius + 0.01;
  world.attach(entity, Box, { halfWidth, halfHeight: field.maxY, group: Group.pickup });
  return entity;
}

/** A gate for each perk of an offer. */
export const gateRow = (offer: number): SpaceWave =>
  offerWave(offer, (world, index, count) => spawnAcross(world, 'gate', index, count));
