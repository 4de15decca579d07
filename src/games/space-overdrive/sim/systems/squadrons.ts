import { definePerEntitySystem } from '#systems/per-entity';
import { Squadron } from '../components.ts';
import { scoreFactor } from '../pickups.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

const KILL_EVENTS = ['smashed', 'shattered'];

/** When every member of a formation is shot down, emits `wiped`, which scores their points again. */
export const squadrons = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'squadrons',
  query: [Squadron],
  runFor(world, squadron) {
    const { firstId, size, downed, paid, endsAt } = world.store(Squadron);
    for (const type of KILL_EVENTS) {
      for (const kill of world.events.of(type)) {
        if (kill.id < firstId[squadron] || kill.id >= firstId[squadron] + size[squadron]) continue;
        paid[squadron] += (world.rules.bounties[kill.kind] ?? 0) * scoreFactor(world, world.rules);
        if (++downed[squadron] === size[squadron]) world.emitAfter(kill, 'wiped', paid[squadron]);
      }
    }
    if (downed[squadron] >= size[squadron] || world.tick >= endsAt[squadron])
      world.destroy(squadron);
  },
});
