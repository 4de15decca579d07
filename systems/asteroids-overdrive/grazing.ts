import { Grazed, GrazeRing } from '../../src/components/asteroids-overdrive.ts';
import { defineSystem } from '../../src/engine/system.ts';
import { Contacts } from '../collision/contacts.ts';
import { isSafe } from '../overdrive/hearts.ts';
import { canHarm } from '../overdrive/threats.ts';

/** Coming close to a threat is a deed, once for each. It takes risk: a safe rocket grazes nothing. */
export const grazing = defineSystem({
  name: 'grazing',
  query: [GrazeRing],
  run(world, rockets) {
    if (isSafe(world)) return;
    const contacts = world.resource(Contacts);
    for (const rocket of rockets) {
      for (const other of contacts.of(rocket)) {
        if (!canHarm(world, other) || world.has(other, Grazed)) continue;
        world.attach(other, Grazed);
        world.emit('grazed', other);
      }
    }
  },
});
