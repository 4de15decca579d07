import { Hazard } from '../../src/components/index.ts';
import { Pilot, Solid, type SpaceWorld } from '../../src/components/space.ts';
import { defineSystem } from '../../src/engine/system.ts';
import { Contacts } from '../collision/contacts.ts';
import { killPlayer } from '../death.ts';

/** Each hazard does its damage once, and at 0 health the ship explodes. */
export const damage = defineSystem({
  name: 'damage',
  query: [Hazard],
  run(world: SpaceWorld, hazards) {
    if (world.status !== 'playing') return;
    const { stats } = world;
    const contacts = world.resource(Contacts);
    const harm = world.store(Hazard).damage;
    const isProtected = stats.shieldTicks > 0 || world.tick < world.resource(Pilot).safeUntil;
    for (const hazard of hazards) {
      if (harm[hazard] === 0 || !contacts.between(world.player, hazard)) continue;
      const dealt = isProtected ? 0 : Math.min(harm[hazard], stats.health);
      stats.health -= dealt;
      world.emit('hit', hazard, dealt);
      if (world.has(hazard, Solid)) harm[hazard] = 0;
      else world.destroy(hazard);
    }
    if (stats.health <= 0) killPlayer(world);
  },
});
