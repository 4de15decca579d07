import { BossPiece, Breakable, Elite, PerkProof } from '#components/overdrive';
import { defineSystem, Identity, Not, Position, Random } from '#engine';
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
    query: [Breakable, Not(BossPiece)],
    run(world, enemies) {
      const { eliteRate } = heatOf(world);
      const { bornAt } = world.store(Identity);
      const { x, y } = world.store(Position);
      if (eliteRate === 0) return;
      for (let i = enemies.length - 1; i >= 0 && bornAt[enemies[i]] === world.tick; i--) {
        const enemy = enemies[i];
        const share = shares[world.kindOf(enemy)];
        if (!share) continue;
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
