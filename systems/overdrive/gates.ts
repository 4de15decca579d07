import { Gate, Hearts } from '#components/overdrive';
import { codeOf, defineSystem, stringOf } from '#engine';
import type { Entity, World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { offerRulesOf } from './offers.ts';
import { grantPerk, perkRulesOf, PLAYERS, type Perk } from './perk.ts';

function offerOf(world: World, offerIndex: number): Perk[] {
  return offerRulesOf(world).deal(world, world.query(PLAYERS)[0], offerIndex);
}

/** Makes the entity a gate, with the offer's first perk. `offerGates` may then change that perk. */
export function attachGate(world: World, entity: Entity, offerIndex: number, opensAt = 0): void {
  world.attach(entity, Gate, { perk: codeOf(offerOf(world, offerIndex)[0].id), opensAt });
}

/** Spawns one of `count` gates. `index` counts from 0 on the left. */
type SpawnGate = (index: number, count: number) => Entity;

/** Spawns a gate for each perk of the offer. */
export function offerGates(world: World, offerIndex: number, spawn: SpawnGate): void {
  offerOf(world, offerIndex).forEach(({ id }, index, offer) => {
    world.store(Gate).perk[spawn(index, offer.length)] = codeOf(id);
  });
}

function allOnOffer(world: World): Perk[] {
  const { perks, supplies } = perkRulesOf(world);
  return [...perks, ...supplies];
}

/** The gate's perk, or the first perk if an edit has named a perk that this version lacks. */
export function perkOfGate(world: World, gate: Entity): Perk {
  const id = stringOf(world.store(Gate).perk[gate]);
  const all = allOnOffer(world);
  return all.find((perk) => perk.id === id) ?? all[0];
}

/** Gives a player the perk of the gate that they touch, and removes all gates. */
export const gates = defineSystem({
  name: 'gates',
  queries: { offered: [Gate], players: [Hearts] },
  run(world, { offered, players }) {
    const { opensAt } = world.store(Gate);
    const contacts = world.resource(Contacts);
    for (const gate of offered) {
      for (const player of players) {
        if (world.tick < opensAt[gate] || !contacts.between(gate, player)) continue;
        const taken = perkOfGate(world, gate);
        grantPerk(world, player, taken);
        world.emit('perkTaken', gate, allOnOffer(world).indexOf(taken));
        for (const other of offered) world.destroy(other);
        return offerRulesOf(world).afterGate(world);
      }
    }
  },
});
