import {
  clamp,
  codeOf,
  defineSystem,
  IN_PLAY,
  InPlay,
  NEVER,
  NO_ENTITY,
  Position,
  stringOf,
  Velocity,
  type Entity,
  type World,
} from '#engine';
import { detonate } from '#systems/overdrive/breaking';
import { definePerEntitySystem } from '#systems/per-entity';
import { positionOf } from '#systems/positions';
import { Explosive, Lift, Patrol, Redraw } from '../components.ts';
import { spawnBlast } from '../prefabs.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { landedOn } from './footing.ts';

/** Turns back whatever has come to an end of its patrol. */
export const patrols = definePerEntitySystem({
  name: 'patrols',
  query: [Patrol],
  runFor(world, entity) {
    const { minX, maxX } = world.store(Patrol);
    const { x } = world.store(Position);
    const { x: vx } = world.store(Velocity);
    if (vx[entity] < 0 ? x[entity] <= minX[entity] : x[entity] >= maxX[entity])
      vx[entity] = 0 - vx[entity];
  },
});

/** Raises each lift that a fox has landed on, and lowers it once a fox is below it and none rides it. */
export const lifts = definePerEntitySystem({
  name: 'lifts',
  query: [Lift],
  runFor(world, lift) {
    const { restY, topY, speed, isRidden, rider } = world.store(Lift);
    const { y } = world.store(Position);
    for (const fox of world.query(IN_PLAY)) {
      const hasLanded = world.eventsFor(fox, 'bounced').length > 0;
      if (landedOn(world, fox) === lift) [isRidden[lift], rider[lift]] = [1, fox];
      else if (rider[lift] === fox && (hasLanded || y[fox] > y[lift])) rider[lift] = NO_ENTITY;
      const isAwaited = rider[lift] !== NO_ENTITY && world.has(rider[lift], InPlay);
      if (!isAwaited && y[fox] > y[lift]) isRidden[lift] = 0;
    }
    const goal = isRidden[lift] ? topY[lift] : restY[lift];
    world.store(Velocity).y[lift] = clamp(goal - y[lift], -speed[lift], speed[lift]);
  },
});

const isLandedOn = (world: World, platform: Entity): boolean =>
  world.events.of('bounced').some(({ id }) => id === world.serialOf(platform));

/** A landing lights the fuse, and shows the blast's area. The blast breaks monsters too. */
export const explodingPlatforms = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'exploding-platforms',
  query: [Explosive],
  runFor(world, platform) {
    const { fuseTicks, blastRadius } = world.rules.explosive;
    const { blastAt } = world.store(Explosive);
    if (blastAt[platform] === NEVER && isLandedOn(world, platform)) {
      blastAt[platform] = world.tick + fuseTicks;
      spawnBlast(world, positionOf(world, platform));
      world.emit('lit', platform);
    } else if (world.tick >= blastAt[platform]) {
      detonate(world, platform, blastRadius);
      world.destroy(platform);
    }
  },
});

const USED_UP_EVENTS = ['vanished', 'detonated'];

/** A platform that has been used up comes back, so a fox that drops back still has a way up. */
export const redrawing = defineSystem<JumpOverdriveWorld>({
  name: 'redrawing',
  query: [Redraw],
  run(world, sketches) {
    const { kind, at } = world.store(Redraw);
    for (const sketch of sketches) {
      if (world.tick < at[sketch]) continue;
      world.spawn(stringOf(kind[sketch]), positionOf(world, sketch));
      world.destroy(sketch);
    }
    for (const type of USED_UP_EVENTS) {
      for (const event of world.events.of(type)) {
        const sketch = world.spawn('sketch', { x: event.x, y: event.y });
        kind[sketch] = codeOf(event.kind);
      }
    }
  },
});
