import { defineComponent, float, int, NEVER, type Component } from './component.ts';
import { NO_ENTITY, type World } from './world.ts';

// A run can pass through several worlds, called legs, as a Voyage does. This file times one leg.

/**
 * `number` counts from 1, and editing it jumps to that leg. The other fields are ticks: the world
 * was made after `since`, plays from `playsFrom` to `playsUntil`, and is frozen until `endsAt`.
 */
export const Leg = defineComponent('Leg', {
  number: float(1),
  since: int(),
  playsFrom: int(),
  playsUntil: int(NEVER),
  endsAt: int(NEVER),
});

export function legOf(world: World): Record<keyof typeof Leg.fields, number> {
  return world.stores.read(world.holderOf(Leg), Leg);
}

/** Ends the leg: its world freezes for `ticks`, and then the next leg begins. */
export function handOver(world: World, ticks: number): void {
  const leg = world.holderOf(Leg);
  world.store(Leg).playsUntil[leg] = world.tick;
  world.store(Leg).endsAt[leg] = world.tick + ticks;
  // Resets `Previous`, or the view would keep interpolating each entity's last move.
  for (const entity of world.entities.all) world.place(entity, {});
}

/** Freezes a new leg's world for its first `ticks`. */
export function leadIn(world: World, ticks: number): void {
  world.store(Leg).playsFrom[world.holderOf(Leg)] = world.tick + ticks + 1;
}

/** Whether the world is frozen on this tick, at the start or end of its leg. */
export function standsStill(world: World, tick: number): boolean {
  const { playsFrom, playsUntil } = world.store(Leg);
  const leg = world.holderOf(Leg);
  return tick < playsFrom[leg] || tick > playsUntil[leg];
}

/** Whether the next tick belongs to the next leg. */
export function isLegOver(world: World): boolean {
  return world.tick >= world.store(Leg).endsAt[world.holderOf(Leg)];
}

/** Copies these components from each of one world's players to the same seat's in another. */
export function carry(from: World, to: World, components: readonly Component[]): void {
  from.players.forEach((player, seat) => {
    for (const component of components) {
      if (!from.has(player, component)) continue;
      const values = from.stores.read(player, component);
      // Refs are cleared, as the entities that they point to stay in the earlier world.
      for (const field in values) if (component.fields[field].isRef) values[field] = NO_ENTITY;
      to.attach(to.players[seat], component, values);
    }
  });
}
