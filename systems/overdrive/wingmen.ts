import { Collider, Group, Orbit } from '#components/index';
import { Crew, Hearts, Wingman } from '#components/overdrive';
import { defineSystem, type Entity, type System, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { orbit } from '../orbits.ts';
import { breaksOnContact, shatter } from './breaking.ts';
import { withPerks } from './perk.ts';

export interface WingmanRules {
  /** `radius` is the orbit's, and `size` is the radius of a wingman itself. */
  readonly wingmanOrbit: Readonly<Record<'radius' | 'size' | 'turnsPerTick', number>>;
}

export function wingmanPrefab(world: World<WingmanRules>, entity: Entity): void {
  const { radius, size, turnsPerTick } = world.rules.wingmanOrbit;
  orbit(world, entity, world.player, { radius, turnsPerTick });
  world.attach(entity, Wingman);
  world.attach(entity, Collider, { radius: size, group: Group.player, hits: Group.hazard });
}

const wingmenDue = (world: World, player: Entity): number =>
  withPerks(world, player, 'wingmen', world.store(Crew).size[player]);

/** Spawns the wingmen that `Crew` and the perks give. Each breaks a threat on contact, then rests. */
export function wingmen({ restTicks }: { readonly restTicks: number }): System {
  return defineSystem({
    name: 'wingmen',
    queries: { flying: [Wingman], players: [Hearts] },
    run(world, { flying, players }) {
      const { readyAt } = world.store(Wingman);
      if (flying.length < wingmenDue(world, players[0])) {
        spaceEvenly(world, [...flying, world.spawn('wingman')]);
      }
      for (const wingman of flying) {
        for (const other of world.resource(Contacts).of(wingman)) {
          if (world.tick < readyAt[wingman] || !breaksOnContact(world, other)) continue;
          shatter(world, other);
          readyAt[wingman] = world.tick + restTicks;
        }
      }
    },
  });
}

/** Sends away the wingman of a perk that has been lost. */
export const spareWingmen = defineSystem({
  name: 'spare-wingmen',
  queries: { flying: [Wingman], players: [Hearts] },
  run(world, { flying, players }) {
    if (flying.length === 0 || flying.length <= wingmenDue(world, players[0])) return;
    world.destroy(flying[flying.length - 1]);
    spaceEvenly(world, flying.slice(0, -1));
  },
});

function spaceEvenly(world: World, ring: readonly Entity[]): void {
  const { angle } = world.store(Orbit);
  ring.forEach((wingman, i) => (angle[wingman] = angle[ring[0]] + i / ring.length));
}
