import { Dying, Not, type Entity } from 'liftoff-arcade/engine';
import {
  Contacts,
  definePerEntitySystem,
  endRun,
  Hazard,
  killPlayer,
  PowerUps,
  Safety,
} from 'liftoff-arcade/systems';
import { Health, Lives, Solid } from '../components.ts';
import type { SpaceWorld } from '../rules.ts';

/** Each hazard does its damage once, and at 0 health the ship explodes. */
export const damage = definePerEntitySystem({
  name: 'damage',
  query: [Health, PowerUps, Safety, Not(Dying)],
  runFor(world, ship) {
    const health = world.store(Health).points;
    const harm = world.store(Hazard).damage;
    const { shieldTicks } = world.store(PowerUps);
    const { until } = world.store(Safety);
    const isProtected = shieldTicks[ship] > 0 || world.tick < until[ship];
    for (const other of world.resource(Contacts).of(ship)) {
      if (!world.isAlive(other) || !world.has(other, Hazard) || harm[other] === 0) continue;
      const dealt = isProtected ? 0 : Math.min(harm[other], health[ship]);
      health[ship] -= dealt;
      world.emit('hit', other, dealt);
      if (world.has(other, Solid)) harm[other] = 0;
      else world.destroy(other);
    }
    if (health[ship] <= 0) killPlayer(world);
  },
});

/** Called after the ship's explosion. Takes a life, and respawns the ship if any life is left. */
export function loseLife(world: SpaceWorld, ship: Entity): void {
  const { health, safeTicks } = world.rules.ship;
  const lives = world.store(Lives).count;
  lives[ship] = Math.max(0, lives[ship] - 1);
  // Attaching a component again resets it.
  world.attach(ship, PowerUps);
  if (lives[ship] === 0) return endRun(world);
  world.attach(ship, Health, { points: health });
  world.attach(ship, Safety, { until: world.tick + safeTicks });
  world.place(ship, { x: 0, y: 0, vx: 0, vy: 0 });
  world.status = 'playing';
  world.detach(ship, Dying);
  world.emit('respawned', ship);
}
