import { Velocity, type Prefab, type Random } from 'liftoff-arcade/engine';
import {
  Attached,
  attachJumper,
  attachPlatform,
  Confined,
  floor,
  Momentum,
  Passing,
  Platform,
  Weight,
} from 'liftoff-arcade/systems';
import type { JumpWorld } from './rules.ts';
import { Rider } from './systems/riders.ts';

export const kinds: Readonly<Record<string, Prefab<JumpWorld>>> = {
  player(world, entity) {
    const { acceleration, friction, topSpeed, gravity } = world.rules.player;
    attachJumper(world, entity);
    world.attach(entity, Momentum, { acceleration, friction, topSpeed });
    world.attach(entity, Weight, { gravity });
  },
  floor,

  normalPlatform: (world, entity) => attachPlatform(world, entity, world.rules.platform),

  movingPlatform(world, entity) {
    const { platform } = world.rules;
    attachPlatform(world, entity, platform);
    world.place(entity, { vx: platform.slideSpeed });
    world.attach(entity, Confined, { marginX: platform.width / 2 });
  },

  breakablePlatform(world, entity) {
    attachPlatform(world, entity, { ...world.rules.platform, bounce: 0, fragile: 1 });
  },

  vanishingPlatform(world, entity) {
    attachPlatform(world, entity, { ...world.rules.platform, fragile: 1 });
  },

  spring: (world, entity) => attachPlatform(world, entity, world.rules.spring),
};

/** Takes the same random numbers for every kind, so that one seed always gives one layout. */
export function spawnRow(world: JumpWorld, kind: string, top: number, random: Random): void {
  const { view, platform, spring } = world.rules;
  const x = random.between(platform.width / 2, view.width - platform.width / 2);
  const y = top + platform.height / 2;
  const isLeftward = random.below(2) === 0;
  const hasSpring = random.next() < spring.chance;
  const offsetX = (random.between(-1, 1) * (platform.width - spring.width)) / 2;

  const carrier = world.spawn(kind, { x, y });
  const { x: vx } = world.store(Velocity);
  if (isLeftward) vx[carrier] = 0 - vx[carrier];
  if (!hasSpring || world.store(Platform).fragile[carrier]) return;
  const offsetY = -(platform.height + spring.height) / 2;
  const rider = world.spawn('spring', { x: x + offsetX, y: y + offsetY, vx: vx[carrier] });
  world.attach(rider, Attached, { parent: world.serialOf(carrier) });
  world.attach(rider, Rider, { offsetX, offsetY });
  // The spring is removed with its platform, when the spring's foot leaves the view.
  world.attach(rider, Passing, { margin: -spring.height / 2 });
}
