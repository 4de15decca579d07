import { Lifetime } from '#components/index';
import { NO_ENTITY, turnsOf, type Entity, type GameEvent } from '#engine';
import { nearestThreat } from '#systems/overdrive/breaking';
import { definePerk } from '#systems/overdrive/perk';
import { velocityAt } from '#systems/overdrive/shots';
import { positionOf } from '#systems/positions';
import type { JumpOverdriveRules, JumpOverdriveWorld } from '../rules.ts';

const FLIGHT_TICKS = 26;
/** In turns: where an acorn flies if it has no monster to go for. Up is -0.25. */
const SPARE_ANGLES = [-0.25, -0.31, -0.19];

function fireOn(
  world: JumpOverdriveWorld,
  fox: Entity,
  from: Readonly<GameEvent>,
  count: number,
): void {
  const { speed } = world.rules.acorn;
  const taken: Entity[] = [];
  for (let i = 0; i < count; i++) {
    const next = nearestThreat(world, from, speed * FLIGHT_TICKS, (one) => !taken.includes(one));
    const to = next === NO_ENTITY ? undefined : positionOf(world, next);
    const angle = to ? turnsOf(to.x - from.x, to.y - from.y) : SPARE_ANGLES[i];
    const acorn = world.spawn('acorn', { x: from.x, y: from.y, ...velocityAt(angle, speed) });
    world.attach(acorn, Lifetime, { endsAt: world.tick + FLIGHT_TICKS });
    world.giveTo(acorn, fox);
    world.emit('ricocheted', acorn);
    taken.push(next);
  }
}

export const ricochet = definePerk<JumpOverdriveRules>({
  id: 'ricochet',
  name: 'Ricochet',
  text: 'Acorns fly on from each monster that you beat',
  on: {
    smashed: (world, fox, level, event) => fireOn(world as JumpOverdriveWorld, fox, event, level),
  },
});
