import { Box } from '#components/index';
import { Position, Velocity, type Entity } from '#engine';
import { Arena, Builder, Lift } from '../components.ts';
import { spawnGates } from '../pickups.ts';
import type { JumpMark, JumpOverdriveWorld, Spot } from '../rules.ts';

/** A lift rises past this many rows of track. */
const LIFT_ROWS = 2;

export function spawnAt(world: JumpOverdriveWorld, kind: string, spot: Spot): Entity {
  const entity = world.spawn(kind, { x: spot.x, y: spot.y });
  const { x: vx } = world.store(Velocity);
  if (spot.direction < 0) vx[entity] = 0 - vx[entity];
  return entity;
}

export function spawnWidePlatform(world: JumpOverdriveWorld, spot: Spot): void {
  const halfWidth = world.rules.platform.wideWidth / 2;
  world.store(Box).halfWidth[spawnAt(world, 'normalPlatform', spot)] = halfWidth;
}

/** A mark that spawns the kind in mid-air, with no platform under it. */
export const floating = (kind: string): JumpMark => ({
  build: (world, spot) => void spawnAt(world, kind, spot),
});
const platform = (kind: string): JumpMark => ({ ...floating(kind), isPlatform: true });

/** A mark that spawns a platform, and the kind with its centre `height` pixels above the platform. */
const standing = (kind: string, { height }: { height: number }): JumpMark => ({
  isPlatform: true,
  build(world, spot) {
    spawnAt(world, 'normalPlatform', spot);
    spawnAt(world, kind, { ...spot, y: spot.y - world.rules.platform.height / 2 - height });
  },
});

/** What each character of a chunk builds. Monsters add their own, and chunks.ts lists all. */
export const legend: Readonly<Partial<Record<string, JumpMark>>> = {
  '=': platform('normalPlatform'),
  W: { isPlatform: true, build: spawnWidePlatform },
  '~': platform('movingPlatform'),
  x: floating('breakablePlatform'),
  o: platform('vanishingPlatform'),
  '!': platform('explodingPlatform'),
  _: platform('icePlatform'),
  // A lift's track builds nothing, but takes up a row as a platform does.
  '|': { isPlatform: true, build() {} },
  '^': {
    isPlatform: true,
    build(world, spot) {
      const lift = spawnAt(world, 'risingPlatform', spot);
      world.store(Lift).restY[lift] = spot.y;
      world.store(Lift).topY[lift] = spot.y - LIFT_ROWS * spot.gap;
    },
  },

  S: standing('spring', { height: 7 }),
  T: standing('trampoline', { height: 7 }),
  O: standing('shoes', { height: 20 }),
  P: standing('propeller', { height: 20 }),
  J: standing('jetpack', { height: 24 }),
  H: standing('shield', { height: 24 }),
  '*': floating('star'),

  Y: { build: (world, { y }) => spawnGates(world, y) },
  U: {
    isPlatform: true,
    build(world, spot) {
      const top = world.store(Position).y[spawnAt(world, 'normalPlatform', spot)];
      world.attach(world.holderOf(Builder), Arena, { topY: top - world.rules.arena.headroom });
    },
  },
};
