import { defineComponent, int } from '#engine';
import { definePerk } from '../perk.ts';
import { fireSpark, type SparkRules } from '../sparks.ts';

/** The loot gathered toward the next spark. Each level counts a piece once more. */
const CoinGunLoad = defineComponent('CoinGunLoad', { loot: int() });

export const coinGun = definePerk<SparkRules & { coinGun: { lootPerSpark: number } }>({
  id: 'coinGun',
  name: 'Coin gun',
  text: 'Loot that you gather fires sparks',
  component: CoinGunLoad,
  progress: (world, player) =>
    world.store(CoinGunLoad).loot[player] / world.rules.coinGun.lootPerSpark,
  on: { collected: (world, player, level) => (world.store(CoinGunLoad).loot[player] += level) },
  everyTick(world, player) {
    const { loot } = world.store(CoinGunLoad);
    // A loaded spark waits for a target.
    if (loot[player] >= world.rules.coinGun.lootPerSpark && fireSpark(world, player)) {
      loot[player] = 0;
    }
  },
});
