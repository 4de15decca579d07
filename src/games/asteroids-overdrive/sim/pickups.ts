import { Collider, Group, Lifetime, Passing } from '#components/index';
import { Loot } from '#components/overdrive';
import { cosTurns, seconds, sinTurns, type Entity, type Motion, type Prefab } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { attachGate, offerGates } from '#systems/overdrive/gates';
import { stageNumber } from '#systems/overdrive/stages';
import type { AsteroidsOverdriveWorld, AsteroidsWave } from './rules.ts';

/** A pickup that is pulled to the rocket, with the radius and lifetime in `rules[sizedAs]`. */
export function loot(sizedAs: 'gem' | 'heart'): Prefab<AsteroidsOverdriveWorld> {
  return (world, entity) => {
    const { radius, lifeTicks } = world.rules[sizedAs];
    world.attach(entity, Loot);
    world.attach(entity, Collider, { radius, group: Group.pickup });
    world.attach(entity, Lifetime, { endsAt: world.tick + lifeTicks });
  };
}

/** A gem that crosses the board among the threats, and marks a way through them. */
export function sendGem(world: AsteroidsOverdriveWorld, trajectory: Motion): void {
  const gem = world.spawn('gem', trajectory);
  world.detach(gem, Lifetime);
  world.attach(gem, Passing, { margin: world.rules.gem.radius });
}

/** A spiral of gems out from the middle, one for each call, for a new player to follow. */
export const gemSpiral: AsteroidsWave = (world, _random, callIndex) => {
  const { board } = world.rules;
  // Each gem is 0.075 of a turn further round, and 14 pixels further out, on a wide ellipse.
  const [angle, radius] = [0.075 * callIndex - 0.1, 130 + 14 * callIndex];
  const x = board.maxX / 2 + 1.3 * radius * cosTurns(angle);
  const gem = world.spawn('gem', { x, y: board.maxY / 2 - radius * sinTurns(angle) });
  world.attach(gem, Lifetime, { endsAt: world.tick + seconds(7) });
};

export function portal(world: AsteroidsOverdriveWorld, entity: Entity): void {
  attachGate(world, entity, stageNumber(world) - 1, world.tick + world.rules.gateOpeningTicks);
  world.attach(entity, Collider, { radius: world.rules.portal.radius, group: Group.pickup });
}

/** Two portals on opposite sides of the middle, each with one perk of the stage's offer. */
export const portals: AsteroidsWave = (world, random) => {
  const { board } = world.rules;
  const { margin, leastApart } = world.rules.portal;
  const [midX, midY] = [board.maxX / 2, board.maxY / 2];
  const dy = random.between(-1, 1) * (midY - margin);
  const dx = random.between(leastApart / 2, midX - margin);
  offerGates(world, stageNumber(world) - 1, (index) => {
    const side = 2 * index - 1;
    return appear(world, 'portal', { x: midX + side * dx, y: midY + side * dy });
  });
};
