import { Hearts, Victory } from '#components/overdrive';
import type { Entity, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { PLAYERS } from './perk.ts';

type VictoryWorld = World<{ readonly victory: { readonly lastBoss: string } }>;

/** Sets `won` if `rules.victory.lastBoss` has just gone down for the first time. Says whether it did. */
export function claimVictory(world: VictoryWorld, player: Entity): boolean {
  const { isWon, since } = world.store(Victory);
  if (isWon[player] || !world.events.has('bossDown')) return false;
  const { lastBoss } = world.rules.victory;
  if (!world.events.of('bossDown').some(({ kind }) => kind === lastBoss)) return false;
  isWon[player] = 1;
  since[player] = world.tick;
  world.emit('won', player);
  return true;
}

/** For an endless game: the last boss's death is a win, and the run goes on. */
export const finale = definePerEntitySystem({
  name: 'finale',
  query: [Victory, Hearts],
  setup(world) {
    for (const player of world.query(PLAYERS)) world.attach(player, Victory);
  },
  runFor: (world, player) => claimVictory(world as VictoryWorld, player),
});
