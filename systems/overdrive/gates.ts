import { Gate } from '#components/overdrive';
import { codeOf, defineSystem, Random, stringOf } from '#engine';
import type { Entity, System, World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { grantPerk, perksOf, type Perk } from './perk.ts';

/** An offer is a pair of perks to choose from. Every perk is offered before any repeats. */
export function offerOf(world: World, offerIndex: number): Perk[] {
  const perks = perksOf(world);
  const pairCount = Math.ceil(perks.length / 2);
  const random = new Random(world.seed, `perk pack ${Math.floor(offerIndex / pairCount)}`);
  const remaining = [...perks];
  const shuffled = perks.map(() => remaining.splice(random.below(remaining.length), 1)[0]);
  const first = 2 * (offerIndex % pairCount);
  // With an odd number of perks, the last is paired with the first.
  return [shuffled[first], shuffled[(first + 1) % shuffled.length]];
}

/** Makes the entity a gate, with the offer's first perk. `offerGates` may then change that perk. */
export function attachGate(world: World, entity: Entity, offerIndex: number, opensAt = 0): void {
  world.attach(entity, Gate, { perk: codeOf(offerOf(world, offerIndex)[0].id), opensAt });
}

/** Spawns the left (-1) or the right (1) gate. */
type SpawnGate = (side: -1 | 1) => Entity;

/** Spawns two gates, and gives each a perk of the offer. */
export function offerGates(world: World, offerIndex: number, spawn: SpawnGate): void {
  const [left, right] = offerOf(world, offerIndex);
  world.store(Gate).perk[spawn(-1)] = codeOf(left.id);
  world.store(Gate).perk[spawn(1)] = codeOf(right.id);
}

/** The gate's perk, or the first perk if an edit has named a perk that this version lacks. */
export function perkOfGate(world: World, gate: Entity): Perk {
  const id = stringOf(world.store(Gate).perk[gate]);
  return perksOf(world).find((perk) => perk.id === id) ?? perksOf(world)[0];
}

/** Gives the perk of the gate that the player touches, removes all gates, and calls `afterwards`. */
export function gates(afterwards: (world: World) => void): System {
  return defineSystem({
    name: 'gates',
    query: [Gate],
    run(world, offered) {
      const { opensAt } = world.store(Gate);
      const contacts = world.resource(Contacts);
      for (const gate of offered) {
        if (world.tick < opensAt[gate] || !contacts.between(gate, world.player)) continue;
        const taken = perkOfGate(world, gate);
        grantPerk(world, taken);
        world.emit('perkTaken', gate, perksOf(world).indexOf(taken));
        for (const other of offered) world.destroy(other);
        return afterwards(world);
      }
    },
  });
}
