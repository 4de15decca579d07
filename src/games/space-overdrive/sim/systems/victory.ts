import { Hearts } from '#components/overdrive';
import { endRun } from '#systems/death';
import { definePerEntitySystem } from '#systems/per-entity';
import { Victory } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

/** Sets `won` as the last boss goes down, scores the hearts that are left, and ends the run. */
export const victory = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'victory',
  query: [Victory, Hearts],
  runFor(world, ship) {
    const { lastBoss, ticks, endingTicks } = world.rules.victory;
    const { isWon, since } = world.store(Victory);
    const { count, most } = world.store(Hearts);
    if (world.status !== 'playing') return;
    if (isWon[ship] && world.tick >= since[ship] + ticks + endingTicks) {
      endRun(world);
      // Skips the tick's later systems, such as scoring. Saved replays of a win depend on that.
      world.isTickCutShort = true;
    }
    if (isWon[ship] || !world.events.of('bossDown').some(({ kind }) => kind === lastBoss)) return;
    isWon[ship] = 1;
    since[ship] = world.tick;
    world.emit('won', ship);
    for (let heart = 0; heart < Math.min(count[ship], most[ship]); heart++) {
      world.emit('heartKept', ship);
    }
  },
});
