import { defineFlag } from '#components/overdrive';
import { defineSystem } from '#engine/system';
import { Contacts } from '#systems/collision/contacts';
import { isSafe } from '#systems/overdrive/hearts';
import { canHarm } from '#systems/overdrive/threats';
import { GrazeRing } from '../components.ts';

/** Marks a threat that has been grazed, so that it scores only once. */
const Grazed = defineFlag('Grazed');

/** Coming close to a threat scores once, unless the rocket is invulnerable and so takes no risk. */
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
