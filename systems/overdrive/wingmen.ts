import { Collider, Group, Orbit } from '#components/index';
import { Crew, Hearts, Wingman } from '#components/overdrive';
import { defineQuery, defineSystem, InPlay, type Entity, type System, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { orbit } from '../orbits.ts';
import { definePerEntitySystem } from '../per-entity.ts';
import { breaksOnContact, shatter } from './breaking.ts';
import { withPerks } from './perk.ts';

export interface WingmanRules {
  /** `radius` is the orbit's, and `size` is the radius of a wingman itself. */
  readonly wingmanOrbit: Readonly<Record<'radius' | 'size' | 'turnsPerTick', number>>;
}

function flyWith(world: World, wingman: Entity, player: Entity): Entity {
  const { radius, turnsPerTick } = (world.rules as WingmanRules).wingmanOrbit;
  orbit(world, wingman, player, { radius, turnsPerTick });
  world.giveTo(wingman, player);
  return wingman;
}

export function wingmanPrefab(world: World<WingmanRules>, entity: Entity): void {
  const radius = world.rules.wingmanOrbit.size;
  flyWith(world, entity, world.player);
  world.attach(entity, Wingman);
  world.attach(entity, Collider, { radius, group: Group.player, hits: Group.hazard });
}

const WINGMEN = defineQuery(Wingman);

/** The player's wingmen, oldest first. */
export function wingmenOf(world: World, player: Entity): readonly Entity[] {
  const all = world.query(WINGMEN);
  return world.playerCount === 1 ? all : all.filter((one) => world.playerOf(one) === player);
}

/** A player who is down has none. */
const wingmenDue = (world: World, player: Entity): number =>
  world.has(player, InPlay)
    ? withPerks(world, player, 'wingmen', world.store(Crew).size[player])
    : 0;

/** Spawns the wingmen that `Crew` and the perks give. Each breaks a threat on contact, then rests. */
export function wingmen({ restTicks }: { readonly restTicks: number }): System {
  return defineSystem({
    name: 'wingmen',
    queries: { flying: [Wingman], players: [InPlay] },
    run(world, { flying, players }) {
      const { readyAt } = world.store(Wingman);
      for (const player of players) {
        const own = wingmenOf(world, player);
        if (own.length >= wingmenDue(world, player)) continue;
        spaceEvenly(world, [...own, flyWith(world, world.spawn('wingman'), player)]);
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

/** Sends away the wingman of a perk that has been lost, or of a player who is down. */
export const spareWingmen = definePerEntitySystem({
  name: 'spare-wingmen',
  query: [Hearts],
  runFor(world, player) {
    const own = wingmenOf(world, player);
    if (own.length === 0 || own.length <= wingmenDue(world, player)) return;
    world.destroy(own[own.length - 1]);
    spaceEvenly(world, own.slice(0, -1));
  },
});

function spaceEvenly(world: World, ring: readonly Entity[]): void {
  const { angle } = world.store(Orbit);
  ring.forEach((wingman, i) => (angle[wingman] = angle[ring[0]] + i / ring.length));
}
