import { defineEvolution } from '../evolution.ts';
import { fireSpark, type SparkRules } from '../sparks.ts';

export const gatling = defineEvolution<SparkRules & { gatling: { sparkChance: number } }>({
  id: 'gatling',
  name: 'Gatling',
  text: 'Loot fires a hail of sparks',
  base: 'coinGun',
  partner: 'magnet',
  on: {
    collected(world, player) {
      // A spark drops loot in turn, so where loot is plentiful, only some of it may fire.
      if (world.random('gatling').next() < world.rules.gatling.sparkChance)
        fireSpark(world, player);
    },
  },
});
