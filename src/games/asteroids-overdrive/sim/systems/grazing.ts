import { defineFlag } from '#components/overdrive';
import { InPlay } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { isSafe } from '#systems/overdrive/hearts';
import { canHarm } from '#systems/overdrive/threats';
import { definePerEntitySystem } from '#systems/per-entity';
import { GrazeRing } from '../components.ts';

/** Marks a threat that has been grazed, so that it scores only once. */
const Grazed = defineFlag('Grazed');

/** Coming close to a threat scores once, unless the rocket is invulnerable and so takes no risk. */
export const grazing = definePerEntitySystem({
  name: 'grazing',
  query: [GrazeRing, InPlay],
  runFor(world, rocket) {
    if (isSafe(world, rocket)) return;
    for (const other of world.resource(Contacts).of(rocket)) {
      if (!canHarm(world, other) || world.has(other, Grazed)) continue;
      world.attach(other, Grazed);
      world.emit('grazed', other, 0, rocket);
    }
  },
});
