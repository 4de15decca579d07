import { codeOf, InPlay, Velocity, type Entity, type World } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { SHATTERABLE, strike } from '#systems/overdrive/breaking';
import { keepSafe } from '#systems/overdrive/hearts';
import { definePerEntitySystem } from '#systems/per-entity';
import { Boosted, Flight, Outline } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

type FlightSpec = { readonly speed: number; readonly ticks: number };

/** Starts a flight, which replaces any flight that is under way. */
export function takeOff(
  world: World,
  fox: Entity,
  gear: string,
  { speed, ticks }: FlightSpec,
): void {
  world.attach(fox, Flight, { gear: codeOf(gear), speed, landsAt: world.tick + ticks });
  world.attach(fox, Boosted);
}

export const isOnBalloon = (world: World, fox: Entity): boolean =>
  world.has(fox, Flight) && world.store(Flight).gear[fox] === codeOf('balloon');

export const flight = definePerEntitySystem({
  name: 'flight',
  query: [Flight],
  runFor(world, flier) {
    const { speed, landsAt } = world.store(Flight);
    world.store(Velocity).y[flier] = -speed[flier];
    if (world.tick < landsAt[flier]) return;
    world.detach(flier, Flight);
    world.emit('flightEnded', flier);
  },
});

/** A boosted fox is too fast to dodge, so it is invulnerable and smashes what it meets. */
export const ramming = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'ramming',
  query: [Boosted, InPlay],
  runFor(world, fox) {
    keepSafe(world, fox, world.rules.boost.graceTicks);
    for (const other of world.query(SHATTERABLE)) {
      if (world.resource(Contacts).between(fox, other, Outline)) strike(world, other, fox);
    }
    const hasPeaked = world.store(Velocity).y[fox] >= 0 && !world.has(fox, Flight);
    if (hasPeaked) world.detach(fox, Boosted);
  },
});
