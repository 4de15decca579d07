import {
  Attached,
  Box,
  Collider,
  Confined,
  Group,
  Passing,
  Wrapping,
} from '../../components/index.ts';
import { Momentum, Platform, Rider, Weight, type JumpWorld } from '../../components/jump.ts';
import { length } from '../../engine/maths.ts';
import type { Random } from '../../engine/random.ts';
import type { Entity, Motion } from '../../engine/world.ts';
import type { JumpRules, PlatformKind } from './rules.ts';

interface Surface {
  width: number;
  height: number;
  bounce: number;
}

export function spawnHopper(world: JumpWorld, { view, player, platform }: JumpRules): Entity {
  const feet = { halfWidth: player.width / 2 - player.footInset, offsetY: player.height / 2 };
  const y = view.height - platform.height - feet.offsetY;
  const entity = world.spawn('player', { x: view.width / 2, y });
  const { acceleration, friction, topSpeed, gravity } = player;
  world.attach(entity, Momentum, { acceleration, friction, topSpeed });
  world.attach(entity, Weight, { gravity });
  world.attach(entity, Wrapping);
  world.attach(entity, Box, feet);
  world.attach(entity, Collider, {
    radius: Math.ceil(length(feet.halfWidth, feet.offsetY)),
    group: Group.player,
    hits: Group.platform,
  });
  return entity;
}

export function spawnFloor(world: JumpWorld, { view, platform }: JumpRules): Entity {
  const place = { x: view.width / 2, y: view.height - platform.height / 2 };
  return spawnSurface(world, 'floor', { ...platform, width: view.width }, place);
}

export function spawnPlatform(
  world: JumpWorld,
  { platform }: JumpRules,
  kind: PlatformKind,
  { x, y }: Motion,
  direction = 1,
): Entity {
  const slides = kind === 'movingPlatform';
  const vx = slides ? direction * platform.slideSpeed : 0;
  const entity = spawnSurface(world, kind, platform, { x, y, vx });
  if (slides) world.attach(entity, Confined, { marginX: platform.width / 2 });
  if (kind === 'breakablePlatform') world.attach(entity, Platform, { bounce: 0, fragile: 1 });
  if (kind === 'vanishingPlatform') world.store(Platform).fragile[entity] = 1;
  return entity;
}

export function spawnSpring(world: JumpWorld, { spring }: JumpRules, motion: Motion): Entity {
  return spawnSurface(world, 'spring', spring, motion);
}

/** Makes the same draws for every kind, so that one seed always gives one layout. */
export function spawnRow(
  world: JumpWorld,
  rules: JumpRules,
  kind: PlatformKind,
  top: number,
  random: Random,
): void {
  const { view, platform, spring } = rules;
  const x = random.between(platform.width / 2, view.width - platform.width / 2);
  const y = top + platform.height / 2;
  const direction = random.below(2) === 0 ? -1 : 1;
  const hasSpring = random.next() < spring.chance;
  const offsetX = (random.between(-1, 1) * (platform.width - spring.width)) / 2;

  const carrier = spawnPlatform(world, rules, kind, { x, y }, direction);
  if (!hasSpring || world.store(Platform).fragile[carrier]) return;
  const offsetY = -(platform.height + spring.height) / 2;
  const vx = kind === 'movingPlatform' ? direction * platform.slideSpeed : 0;
  const rider = spawnSpring(world, rules, { x: x + offsetX, y: y + offsetY, vx });
  world.attach(rider, Attached, { parent: world.serialOf(carrier) });
  world.attach(rider, Rider, { offsetX, offsetY });
  // It leaves the view with its platform, whose top is the spring's foot.
  world.attach(rider, Passing, { margin: -spring.height / 2 });
}

function spawnSurface(world: JumpWorld, kind: string, surface: Surface, motion: Motion): Entity {
  const box = { halfWidth: surface.width / 2, halfHeight: surface.height / 2 };
  const radius = Math.ceil(length(box.halfWidth, box.halfHeight));
  const entity = world.spawn(kind, motion);
  world.attach(entity, Platform, { bounce: surface.bounce });
  world.attach(entity, Box, box);
  world.attach(entity, Collider, { radius, group: Group.platform });
  world.attach(entity, Passing, { margin: box.halfHeight });
  return entity;
}
