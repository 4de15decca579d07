import { Attached, Collider, Group, Lifetime } from '#components/index';
import { Breaker, EnemyShot } from '#components/overdrive';
import { defineQuery, defineSystem, type Entity, type Prefab, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { orbit } from '../orbits.ts';
import { breaksOnContact, shatter } from './breaking.ts';
import { canHarm } from './threats.ts';

export interface BreakerSettings {
  readonly radius: number;
  /** How long it rests after breaking something. */
  readonly restTicks: number;
}

/** The prefab of a `Breaker` whose numbers are in `rules[name]`. It lasts a tick unless renewed. */
export function breakerPrefab(name: string): Prefab {
  return (world, entity) => {
    const { radius, restTicks } = (world.rules as Record<string, BreakerSettings>)[name];
    world.attach(entity, Breaker, { restTicks });
    world.attach(entity, Collider, { radius, group: Group.player, hits: Group.hazard });
    world.attach(entity, Lifetime, { endsAt: world.tick + 1 });
  };
}

const CIRCLING = defineQuery(Breaker, Attached);

type Circle = { readonly count: number; readonly radius: number; readonly turnsPerTick?: number };

/** Keeps breakers of this kind circling the player for one more tick, so they go with their perk. */
export function keepCircling(world: World, player: Entity, kind: string, circle: Circle): void {
  const { count, radius, turnsPerTick = 0 } = circle;
  const { parent } = world.store(Attached);
  let kept = 0;
  for (const entity of world.query(CIRCLING)) {
    if (parent[entity] !== world.serialOf(player) || world.kindOf(entity) !== kind) continue;
    world.store(Lifetime).endsAt[entity] = world.tick + 1;
    kept++;
  }
  for (let i = kept; i < count; i++) {
    orbit(world, world.spawn(kind), player, { radius, turnsPerTick, angle: i / count });
  }
}

/** Each breaker that is rested breaks a threat that it touches, or burns a shot. */
export const breakers = defineSystem({
  name: 'breakers',
  query: [Breaker],
  run(world, all) {
    const { restTicks, readyAt } = world.store(Breaker);
    const contacts = world.resource(Contacts);
    for (const breaker of all) {
      for (const other of contacts.of(breaker)) {
        if (world.tick < readyAt[breaker]) break;
        if (breaksOnContact(world, other)) shatter(world, other);
        else if (canHarm(world, other) && world.has(other, EnemyShot)) {
          world.emit('destroyed', other);
          world.destroy(other);
        } else continue;
        readyAt[breaker] = world.tick + restTicks[breaker];
      }
    }
  },
});
