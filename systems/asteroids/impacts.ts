import type { AsteroidsWorld } from '../../src/components/asteroids.ts';
import { Hazard } from '../../src/components/index.ts';
import { defineSystem } from '../../src/engine/system.ts';
import { Contacts } from '../collision/contacts.ts';
import { killPlayer } from '../death.ts';

/** A hit costs the shield, which takes every touching asteroid with it, or else ends the run. */
export const impacts = defineSystem({
  name: 'impacts',
  query: [Hazard],
  run(world: AsteroidsWorld, asteroids) {
    const contacts = world.resource(Contacts);
    let hit = false;
    for (const asteroid of asteroids) {
      if (!contacts.between(world.player, asteroid)) continue;
      hit = true;
      if (!world.stats.shielded) break;
      world.emit('destroyed', asteroid);
      world.destroy(asteroid);
    }
    if (!hit) return;
    if (world.stats.shielded) {
      world.stats.shielded = false;
      world.emit('shieldLost', world.player);
    } else {
      killPlayer(world);
    }
  },
});
