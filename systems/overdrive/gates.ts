import { Passing } from '#components/index';
import { Gate } from '#components/overdrive';
import { codeOf, defineSystem, InPlay, stringOf } from '#engine';
import type { Entity, World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { distanceTo, positionOf } from '../positions.ts';
import { offerRulesOf } from './offers.ts';
import { grantPerk, perkRulesOf, type Perk } from './perk.ts';

const offerOf = (world: World, player: Entity, offerIndex: number): Perk[] =>
  offerRulesOf(world).deal(world, player, offerIndex);

/** Makes the entity a gate, with the offer's first perk. `offerGates` may then change that perk. */
export function attachGate(world: World, entity: Entity, offerIndex: number, opensAt = 0): void {
  world.attach(entity, Gate, {
    perk: codeOf(offerOf(world, world.player, offerIndex)[0].id),
    opensAt,
  });
}

/** Spawns one of `count` gates. `index` counts from 0 on the left. */
type SpawnGate = (index: number, count: number) => Entity;

/** Spawns a gate for each perk of each player's offer. The two players' gates share their places. */
export function offerGates(world: World, offerIndex: number, spawn: SpawnGate): void {
  for (const player of world.players) {
    offerOf(world, player, offerIndex).forEach(({ id }, index, offer) => {
      const gate = spawn(index, offer.length);
      world.store(Gate).perk[gate] = codeOf(id);
      world.giveTo(gate, player);
    });
  }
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

function nearestGate(world: World, player: Entity, offered: readonly Entity[]): Entity {
  const at = positionOf(world, player);
  return offered
    .filter((gate) => world.playerOf(gate) === player)
    .reduce((best, gate) =>
      distanceTo(world, gate, at) < distanceTo(world, best, at) ? gate : best,
    );
}

/** Gives the gate's perk to its player, and removes their gates. The other's then start to close. */
function take(world: World, gate: Entity, offered: readonly Entity[]): void {
  const [player, perk] = [world.playerOf(gate), perkOfGate(world, gate)];
  const { closesAt } = world.store(Gate);
  const { pickTicks } = (world.rules as { coop: { pickTicks: number } }).coop;
  grantPerk(world, player, perk);
  world.emit('perkTaken', gate, allOnOffer(world).indexOf(perk), player);
  for (const other of offered.filter((one) => world.isAlive(one))) {
    if (world.playerOf(other) === player) world.destroy(other);
    else {
      // A player who is down can't steer, so nothing waits for them.
      closesAt[other] = world.tick + (world.has(world.playerOf(other), InPlay) ? pickTicks : 0);
      world.detach(other, Passing);
    }
  }
  if (!offered.some((other) => world.isAlive(other))) offerRulesOf(world).afterGate(world);
}

/** Gives each player the perk of the gate that they touch. Play moves on once both have one. */
export const gates = defineSystem({
  name: 'gates',
  query: [Gate],
  run(world, offered) {
    const { opensAt, closesAt } = world.store(Gate);
    const contacts = world.resource(Contacts);
    for (const gate of offered) {
      if (!world.isAlive(gate) || world.tick < opensAt[gate]) continue;
      const player = world.playerOf(gate);
      if (world.has(player, InPlay) && contacts.between(gate, player)) take(world, gate, offered);
      else if (world.tick >= closesAt[gate])
        take(world, nearestGate(world, player, offered), offered);
    }
  },
});
