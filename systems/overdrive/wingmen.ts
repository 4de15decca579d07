import { Collider, Group, Orbit } from '#components/index';
import { BossPiece, Breakable, Crew, Wingman } from '#components/overdrive';
import { defineSystem, type Entity, type System, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { orbit } from '../orbits.ts';
import { shatter } from './breaking.ts';
import { withPerks } from './perk.ts';
import { canHarm } from './threats.ts';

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

/** Spawns the wingmen that `Crew` and the perks give. Each breaks a threat on contact, then rests. */
export function wingmen({ restTicks }: { readonly restTicks: number }): System {
  return defineSystem({
    name: 'wingmen',
    query: [Wingman],
    run(world, flying) {
      const { readyAt } = world.store(Wingman);
      const wanted = withPerks(world, 'wingmen', world.store(Crew).size[world.player]);
      if (flying.length < wanted) spaceEvenly(world, [...flying, world.spawn('wingman')]);
      for (const wingman of flying) {
        for (const other of world.resource(Contacts).of(wingman)) {
          if (world.tick < readyAt[wingman] || !canHarm(world, other)) continue;
          if (!world.has(other, Breakable) || world.has(other, BossPiece)) continue;
          shatter(world, other);
          readyAt[wingman] = world.tick + restTicks;
        }
      }
    },
  });
}

function spaceEvenly(world: World, ring: readonly Entity[]): void {
  const { angle } = world.store(Orbit);
  ring.forEach((wingman, i) => (angle[wingman] = angle[ring[0]] + i / ring.length));
}
