import {
  Contacts,
  definePerEntitySystem,
  Hazard,
  killPlayer,
  Shield,
} from 'liftoff-arcade/systems';

/** A hit uses up the shield and destroys every touching asteroid. With no shield, it ends the run. */
export const impacts = definePerEntitySystem({
  name: 'impacts',
  query: [Shield],
  runFor(world, rocket) {
    const { hitsLeft } = world.store(Shield);
    let isHit = false;
    for (const other of world.resource(Contacts).of(rocket)) {
      if (!world.has(other, Hazard)) continue;
      if (!hitsLeft[rocket]) return killPlayer(world);
      isHit = true;
      world.emit('destroyed', other);
      world.destroy(other);
    }
    if (!isHit) return;
    hitsLeft[rocket] = 0;
    world.emit('shieldLost', rocket);
  },
});
