import { Group, Pulled } from '#components/index';
import type { Entity } from '#engine';
import { attachShip } from '#systems/steering';
import { Dash, GrazeRing, Hull } from './components.ts';
import type { AsteroidsOverdriveWorld } from './rules.ts';

export function rocket(world: AsteroidsOverdriveWorld, entity: Entity): void {
  const { board } = world.rules;
  const { halfSize, hullRadius, grazeGap } = world.rules.rocket;
  const group = Group.player;
  world.place(entity, { x: board.maxX / 2, y: board.maxY / 2 });
  attachShip(world, entity, world.rules.rocket, Group.hazard);
  world.attach(entity, Hull, { radius: hullRadius, group, hits: Group.hazard | Group.pickup });
  world.attach(entity, GrazeRing, { radius: halfSize + grazeGap, group, hits: Group.hazard });
  world.attach(entity, Dash);
  world.attach(entity, Pulled);
}
