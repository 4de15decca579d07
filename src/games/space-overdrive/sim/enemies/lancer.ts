import { Lifetime, Passing } from '#components/index';
import { seconds } from '#engine';
import { windUp } from '#systems/overdrive/threats';
import { boltSpeed } from '../bolts.ts';
import { Aimed, FormationMember, Gunnery } from '../components.ts';
import { fighter } from '../prefabs.ts';

/** `speedShare` is the lancer's speed as a share of a bolt's. For `lead`, see `Aimed`. */
const RAM = { speedShare: 0.85, lead: 0.3 };

/** A fighter that leaves its formation to ram the ship. A roll won't deflect it. */
export const lancer = fighter('lancer', {
  radius: 1.2,
  health: 4,
  loot: 1,
  points: 60,
  windUpTicks: seconds(0.9),
  reloadTicks: 0,
  attack(world, self, windUpTicks) {
    // It attacks only once.
    world.store(Gunnery).lastAt[self] = 0;
    world.detach(self, FormationMember);
    world.detach(self, Lifetime);
    world.attach(self, Passing);
    world.attach(self, Aimed, { speed: RAM.speedShare * boltSpeed(world), lead: RAM.lead });
    windUp(world, self, windUpTicks);
  },
});
