import { Box, Collider, Group, Pickup, Shield } from '#components/index';
import { Loot } from '#components/overdrive';
import type { Component, Entity } from '#engine';
import { attachGate, offerGates } from '#systems/overdrive/gates';
import { gainHeart } from '#systems/overdrive/hearts';
import type { PickupEffects } from '#systems/pickups';
import { placeInView } from '#systems/platformer/prefabs';
import { Shoes } from './components.ts';
import { stageBeingBuilt } from './difficulty.ts';
import type { JumpOverdriveWorld, JumpPrefab } from './rules.ts';
import { takeOff } from './systems/flight.ts';

/** With the tag `Loot` a pickup is pulled to the fox. With `Pickup` it stays where it is. */
function pickup(tag: Component, size: 'radius' | 'starRadius'): JumpPrefab {
  return (world, entity) => {
    const radius = world.rules.pickup[size];
    placeInView(world, entity, radius);
    world.attach(entity, tag);
    world.attach(entity, Collider, { radius, group: Group.pickup });
  };
}

const GATE_HALF_HEIGHT = 6;

export const pickupKinds: Readonly<Record<string, JumpPrefab>> = {
  star: pickup(Loot, 'starRadius'),
  bigStar: pickup(Loot, 'starRadius'),
  heart: pickup(Loot, 'radius'),
  shoes: pickup(Pickup, 'radius'),
  propeller: pickup(Pickup, 'radius'),
  jetpack: pickup(Pickup, 'radius'),
  shield: pickup(Pickup, 'radius'),

  gate(world, entity) {
    placeInView(world, entity, GATE_HALF_HEIGHT);
    attachGate(world, entity, stageBeingBuilt(world) - 1);
    shapeAsGate(world, entity, 2);
  },
};

/** Gives the entity the box of one of `count` gates that span the view. */
export function shapeAsGate(world: JumpOverdriveWorld, entity: Entity, count: number): void {
  const { view, player } = world.rules;
  // Each gate is narrowed by the fox's width, so the fox touches only the gate above its centre.
  const halfWidth = view.width / (2 * count) - (player.width / 2 - player.outlineInset) + 0.01;
  world.attach(entity, Box, { halfWidth, halfHeight: GATE_HALF_HEIGHT, group: Group.pickup });
}

/** Gates that span the view, each with one perk of the stage's offer. */
export function spawnGates(world: JumpOverdriveWorld, y: number): void {
  offerGates(world, stageBeingBuilt(world) - 1, (index, count) => {
    const gate = world.spawn('gate', { x: (world.rules.view.width * (index + 0.5)) / count, y });
    shapeAsGate(world, gate, count);
    return gate;
  });
}

export const pickupEffects: PickupEffects<JumpOverdriveWorld> = {
  heart: gainHeart,
  shoes: (world, fox) => world.attach(fox, Shoes, { hopsLeft: world.rules.shoes.hops }),
  propeller: (world, fox) => takeOff(world, fox, 'propeller', world.rules.propeller),
  jetpack: (world, fox) => takeOff(world, fox, 'jetpack', world.rules.jetpack),
  shield(world, fox) {
    const { hitsLeft } = world.store(Shield);
    hitsLeft[fox] = Math.max(hitsLeft[fox], 1);
    world.emit('shieldRaised', fox);
  },
};
