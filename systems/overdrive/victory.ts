import { Victory } from '#components/overdrive';
import type { Entity, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';

type VictoryWorld = World<{ readonly victory: { readonly lastBoss: string } }>;

/** Sets `won` if `rules.victory.lastBoss` has just gone down for the first time. Says whether it did. */
export function claimVictory(world: VictoryWorld, holder: Entity): boolean {
  const { isWon, since } = world.store(Victory);
  if (isWon[holder] || !world.events.has('bossDown')) return false;
  const { lastBoss } = world.rules.victory;
  if (!world.events.of('bossDown').some(({ kind }) => kind === lastBoss)) return false;
  isWon[holder] = 1;
  since[holder] = world.tick;
  world.emitForAll('won');
  return true;
}

/** For an endless game: the last boss's death is a win, and the run goes on. */
export const finale = definePerEntitySystem({
  name: 'finale',
  query: [Victory],
  setup: (world) => world.attach(world.player, Victory),
  runFor: (world, holder) => claimVictory(world as VictoryWorld, holder),
});
