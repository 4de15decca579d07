import { Breakable, Elite, PerkProof } from '#components/overdrive';
import { defineSystem, Identity, Position, Random } from '#engine';
import type { Entity, System, World } from '#engine';
import { heatOf } from './heat.ts';

export interface EliteSettings<W> {
  /** By kind: the share of those enemies that is elite at heat 1. */
  readonly shares: Readonly<Partial<Record<string, number>>>;
  /** Makes the enemy fiercer, in this game's way. */
  readonly promote: (world: W, enemy: Entity) => void;
}

const LOOT_FACTOR = 2;

/** Makes some of the enemies that were spawned in this tick elite, so it runs last. */
export function elites<W extends World>({ shares, promote }: EliteSettings<W>): System<W> {
  return defineSystem<W>({
    name: 'elites',
    run(world) {
      const { eliteRate } = heatOf(world);
      if (eliteRate === 0) return;
      const { bornAt } = world.store(Identity);
      const { x, y } = world.store(Position);
      // The newest entities are last, so this needs no query for every spawn to keep current.
      const { all } = world.entities;
      for (let i = all.length - 1; i >= 0 && bornAt[all[i]] === world.tick; i--) {
        const enemy = all[i];
        const share = shares[world.kindOf(enemy)];
        if (!share || !world.isAlive(enemy)) continue;
        // The choice goes by where it starts, so every player on a seed meets the same elites.
        const place = `${Math.round(100 * x[enemy])} ${Math.round(100 * y[enemy])}`;
        if (new Random(world.seed, `elite at ${place}`).next() >= share * eliteRate) continue;
        world.attach(enemy, Elite);
        world.attach(enemy, PerkProof);
        world.store(Breakable).loot[enemy] *= LOOT_FACTOR;
        promote(world, enemy);
        world.emit('crowned', enemy);
      }
    },
  });
}
