import { defineScratch, defineSystem, Identity, NO_ENTITY, Position, Velocity } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { Deflecting } from '../components.ts';

/** By body: the oldest other body that it touches. The array is cleared again within each tick. */
const Partners = defineScratch(({ stores }) => new Int32Array(stores.length));

/** Turns each body away from the oldest body that it touches, so the order of contacts can't matter. */
export const deflection = defineSystem({
  name: 'deflection',
  run(world) {
    const { pairs, count } = world.resource(Contacts).touches;
    const partners = world.resource(Partners);
    const { serial } = world.store(Identity);
    for (let i = 0; i < 2 * count; i++) {
      const body = pairs[i];
      const other = pairs[i ^ 1];
      const known = partners[body];
      if (known === NO_ENTITY || serial[other] < serial[known]) partners[body] = other;
    }

    const { x, y } = world.store(Position);
    const { x: vx, y: vy } = world.store(Velocity);
    const { lastHitAt } = world.store(Deflecting);
    for (let i = 0; i < 2 * count; i++) {
      const body = pairs[i];
      const other = partners[body];
      if (other === NO_ENTITY) continue;
      partners[body] = NO_ENTITY;
      const dx = x[other] - x[body];
      const dy = y[other] - y[body];
      const closing = vx[body] * dx + vy[body] * dy;
      if (closing <= 0) continue;
      // Reflecting its velocity keeps its speed.
      const push = (2 * closing) / (dx * dx + dy * dy);
      vx[body] -= push * dx;
      vy[body] -= push * dy;
      lastHitAt[body] = world.tick;
    }
  },
});
